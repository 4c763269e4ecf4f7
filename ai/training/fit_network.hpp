// Fits the network to what the named terms leave unexplained.
#pragma once

#include <span>

#include "ai/evaluation/weights.hpp"
#include "ai/training/recipe.hpp"
#include "ai/training/self_play.hpp"

namespace hopscope::ai {

// Goes on from the network in `weights`, with the recipe's passes and rate.
Network fit_network(const Weights& weights, std::span<const PlayedGame> games, Game game,
                    const Recipe& recipe, Random& random);

}  // namespace hopscope::ai
