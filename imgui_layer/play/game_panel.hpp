// The moves of the game at the table, two to a row.
#pragma once

#include "imgui_layer/board/slip_marks.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

class GamePanel {
 public:
  GamePanel(app::Cursor& cursor, const app::Preferences& preferences)
      : cursor_(cursor), preferences_(preferences) {}

  void draw(const std::optional<Outcome>& outcome, std::vector<SlipMark> marks);

 private:
  void keep_in_sight(int first_ply);
  [[nodiscard]] std::string_view sign_of(int ply) const;
  [[nodiscard]] std::string label_of(int ply) const;
  void draw_row(int first_ply);
  void draw_move(int ply, const Rect& cell);

  app::Cursor& cursor_;
  const app::Preferences& preferences_;
  std::vector<SlipMark> marks_;
  int scrolled_to_ = 0;
  int shown_ply_ = 0;
};

}  // namespace hopscope::ui
