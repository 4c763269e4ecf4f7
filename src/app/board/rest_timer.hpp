// Delays the moves that the program makes, so that a person can follow them.
#pragma once

#include <optional>

#include "app/board/board_state.hpp"
#include "app/services/clock.hpp"

namespace hopscope::app {

class RestTimer {
 public:
  RestTimer(const BoardState& board, Clock& clock) : board_(board), clock_(clock) {}

  // Whether the board has shown `history` at rest for `pause` seconds. It is not at rest while a move is
  // animated, or somebody is stepping through a line. Call it in each frame until it has.
  [[nodiscard]] bool has_rested(const History& history, double pause);
  void restart() { still_since_.reset(); }

 private:
  const BoardState& board_;
  Clock& clock_;
  std::optional<double> still_since_;
};

}  // namespace hopscope::app
