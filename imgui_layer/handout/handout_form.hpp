// The fields that say what a handout holds: puzzles, the position, the game or games of the open file.
#pragma once

#include <memory>
#include <string>

#include "app/handout/choice.hpp"

namespace hopscope::ui {

class HandoutForm {
 public:
  // What there is to choose from, as it was when the dialog opened.
  struct Material {
    app::ChosenPosition position;
    Games games;
    std::size_t game = 0;  // the one on the board
    bool is_studied = false;
  };

  // It starts at what is being studied, and otherwise at puzzles.
  HandoutForm(Material material, std::uint64_t seed);

  // Returns whether the choice changed.
  bool draw();

  [[nodiscard]] Result<app::HandoutChoice> choice() const;
  // Whether what is chosen could have arrows.
  [[nodiscard]] bool may_have_drawings() const { return source_ != Source::Puzzles; }

 private:
  enum class Source : std::uint8_t { Puzzles, Position, Game, File };

  bool draw_puzzle_fields();

  Material material_;
  Source source_ = Source::Puzzles;
  app::ChosenPuzzles puzzles_;
  std::vector<ai::PuzzleTheme> themes_;  // those that the game has puzzles of
  int theme_ = 0;                        // 0 for any
  int difficulty_ = 0;
  std::string numbers_;
  bool as_problems_ = false;
};

}  // namespace hopscope::ui
