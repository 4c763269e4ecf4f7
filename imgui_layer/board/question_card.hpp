// The card that asks what a square alone cannot settle: which victim, which promotion, really one's own king?
#pragma once

#include <cstddef>

#include "app/board/move_entry.hpp"
#include "imgui_layer/board/board_frame.hpp"

namespace hopscope::ui {

// "Take the pawn on d5", for a question about the move in this hand.
std::string option_label(const app::Hand& hand, const app::Option& option, const Wording& words);

class QuestionCard {
 public:
  explicit QuestionCard(app::MoveEntry& entry) : entry_(entry) {}

  void draw(const BoardFrame& frame, const Wording& words, bool turned);

 private:
  [[nodiscard]] std::optional<std::size_t> key_answer(std::size_t options);

  app::MoveEntry& entry_;
  std::size_t highlighted_ = 0;
};

}  // namespace hopscope::ui
