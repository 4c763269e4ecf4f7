// All that the engine has learned about a game. The two chesskers rule sets share theirs.
#pragma once

#include <optional>
#include <vector>

#include "ai/evaluation/network.hpp"
#include "rules/board/game.hpp"

namespace hopscope::ai {

struct Weights {
  // In hundredths of a man or pawn, in the order of the game's features. They may stop after the material.
  std::vector<int> features;
  std::optional<Network> network;
};

}  // namespace hopscope::ai
