// Games that the engine plays against itself, to learn from.
#pragma once

#include <cstdint>

#include "ai/search.hpp"
#include "ai/training/played_game.hpp"
#include "ai/training/teacher.hpp"

namespace hopscope::ai {

// The seed decides the start and the random moves, which between them show the engine every kind of position.
// Once a game reaches an ending that the teacher knows, the teacher takes it over.
PlayedGame play_itself(Game game, SearchSettings settings, const Teacher& teacher, std::uint64_t seed);

// The share of the points that a score promises, from 0 to 1. A long win promises less than a short one,
// which teaches the evaluation to make progress.
double expectation_of(Game game, int score);

}  // namespace hopscope::ai
