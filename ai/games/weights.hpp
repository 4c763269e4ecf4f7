// The weights that each game has without a file.
#pragma once

#include "ai/evaluation/weights.hpp"
#include "rules/board/game.hpp"

namespace hopscope::ai {

// Those that are compiled in.
const Weights& shipped_weights(Game game);
// Counts the pieces at their customary values, and knows nothing else. Training starts here.
Weights material_weights(Game game);

}  // namespace hopscope::ai
