// What can be said of a puzzle from its position and solution: its themes, its difficulty, and whether it is
// sound.
#pragma once

#include "ai/puzzles/puzzle.hpp"

namespace hopscope::ai {

// Several times what a puzzle is found with.
inline constexpr std::uint64_t puzzle_check_nodes = 200'000;

std::vector<PuzzleTheme> themes_of(const Position& position, std::span<const Move> solution);

// Based on the depth at which a search without quiescence finds the solution, plus extra for long chains,
// wraps and scaffolding, which people overlook.
int difficulty_of(const Puzzle& puzzle);

// Checks that a search finds no better first move, and then the rest. A fault's place is the ply.
Result<void> verify(const Puzzle& puzzle, const SearchBudget& budget);
// Checks each later move of either side, at a quarter of the budget, and that the solution reaches the goal.
Result<void> verify_rest(const Puzzle& puzzle, const SearchBudget& budget);

}  // namespace hopscope::ai
