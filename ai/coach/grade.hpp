// How much worse one score is than another, in the words that annotators use.
#pragma once

#include <cstdint>
#include <string_view>

#include "rules/board/game.hpp"

namespace hopscope::ai {

enum class Grade : std::uint8_t { Good, Inaccuracy, Mistake, Blunder };

inline constexpr int certain_prospects = 1000;

// A score as a prospect of winning, from -`certain_prospects` to +`certain_prospects`. A winning lead is half
// way, and each further piece counts for less.
int prospects(Game game, int score);

// Both scores are for the side that moves.
Grade grade_of(Game game, int best_score, int score);

// "good move", "inaccuracy", "mistake" or "blunder".
std::string_view grade_name(Grade grade);
// "", "?!", "?" or "??".
std::string_view grade_mark(Grade grade);

}  // namespace hopscope::ai
