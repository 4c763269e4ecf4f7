// When a move that no person makes may come, so that a person can follow it.
#pragma once

#include <optional>

#include "app/workspace.hpp"

namespace hopscope::app {

class Pace {
 public:
  explicit Pace(Workspace& workspace) : workspace_(workspace) {}

  // Whether the board has shown `history` at rest for `pause` seconds. It is not at rest while a move is
  // animated, or somebody is stepping through a line. Call it in each frame until it has.
  [[nodiscard]] bool has_rested(const History& history, double pause);
  void restart() { still_since_.reset(); }

 private:
  Workspace& workspace_;
  std::optional<double> still_since_;
};

}  // namespace hopscope::app
