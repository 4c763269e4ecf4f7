// The lower half of the Lesson panel: which games the lesson is made of, and what the checks have found in
// them.
#pragma once

#include "app/learn/maker.hpp"
#include "app/study/study.hpp"

namespace hopscope::ui {

class LessonParts {
 public:
  LessonParts(app::LessonMaker& maker, app::Study& study) : maker_(maker), study_(study) {}

  // Returns whether it has turned the board to a move.
  bool draw();
  // From the move on show, or the whole game if that is at either end of it.
  void add_shown_game();
  // The part that the game on show is in.
  [[nodiscard]] std::optional<std::size_t> current() const;

 private:
  void draw_buttons();
  void draw_part(std::size_t number);
  void draw_warning(int number, const app::LessonMaker::Warning& warning);
  void go_to(std::size_t part, std::span<const Move> way);
  [[nodiscard]] bool is_at_an_end() const;
  [[nodiscard]] std::vector<Move> way_to_shown() const;

  app::LessonMaker& maker_;
  app::Study& study_;
  std::size_t chosen_ = 0;  // among the parts of one game
  bool has_turned_ = false;
};

}  // namespace hopscope::ui
