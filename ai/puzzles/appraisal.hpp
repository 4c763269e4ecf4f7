// What searches can say of a puzzle: how hard it is, and whether it is sound.
#pragma once

#include "ai/puzzles/puzzle.hpp"

namespace hopscope::ai {

// Several times what a puzzle is found with.
inline constexpr std::uint64_t puzzle_check_nodes = 200'000;

inline constexpr int lowest_puzzle_rating = 400;
inline constexpr int highest_puzzle_rating = 3000;
// About what each level gains on the one below it in matches.
inline constexpr int rating_of_a_level = 200;

bool has_a_choice(const Position& position);
// Whether a search found no second move as good as its first.
bool stands_alone(Game game, const SearchResult& found);

// Sets the computer's levels to solve it. Each that fails adds to the rating.
int rating_of(const Puzzle& puzzle);

// Checks that a search finds no other first move as good, and then the rest. A fault's place is the ply.
Result<void> verify(const Puzzle& puzzle, const SearchBudget& budget);
// Checks each later move of either side, at a quarter of the budget, and that the solution reaches the goal.
Result<void> verify_rest(const Puzzle& puzzle, const SearchBudget& budget);

}  // namespace hopscope::ai
