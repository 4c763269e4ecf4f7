// Finds the moves of somebody's game that are worth trying again as puzzles.
#pragma once

#include "ai/puzzles/puzzle.hpp"

namespace hopscope::ai {

struct SlipPuzzle {
  Puzzle puzzle;
  Move played;
};

SlipPuzzle slip_puzzle(const Position& position, Move played, Move better);

// The worst mistakes and blunders of one side, made while the game could still be saved. Moves before
// `first_ply` are passed over.
std::vector<SlipPuzzle> slips_in(const History& game, Side side, int first_ply,
                                 const SearchBudget& budget = {});

}  // namespace hopscope::ai
