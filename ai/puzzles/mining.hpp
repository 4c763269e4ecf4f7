// Finds puzzles in games that the engine plays against itself, with enough noise to make mistakes.
#pragma once

#include <functional>

#include "ai/puzzles/appraisal.hpp"

namespace hopscope::ai {

struct MiningPlan {
  Game game = Game::Checkers;
  int count = 1;
  std::uint64_t seed = 1;
  int most_games = 1;  // mining ends here even if puzzles are still wanted
  std::uint64_t check_nodes = puzzle_check_nodes;
  std::vector<Puzzle> kept;  // these come first and count, with their themes and ratings worked out again
};

// Told after each game how many have been played, and how many puzzles there are so far.
using MiningProgress = std::function<void(int games, int puzzles)>;

// One plan gives the same puzzles on any machine.
std::vector<Puzzle> mine_puzzles(const MiningPlan& plan, const MiningProgress& progress = {});

}  // namespace hopscope::ai
