// Tunes the search's margins and reductions by self-play, with SPSA: it changes all of them at once, up or
// down at random, plays that against the opposite change, and moves a little toward the winner.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ai/search.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

struct TuningRun {
  Game game = Game::Checkers;
  SearchSettings settings;  // of both players
  int trials = 1;           // each of a few pairs of games
  int jobs = 1;             // without a clock, the result does not depend on it
  std::uint64_t seed = 0;
};

inline constexpr int games_in_a_trial = 4;

Tuning shipped_tuning(Game game);
// The numbers that a search with these techniques reads in this game.
std::vector<Tunable> tunables_of(Game game, Techniques techniques);

// Starts from the settings' tuning, or else from the shipped one. `after_trial` is told how many are done.
Result<Tuning> tune(const TuningRun& run, const std::function<void(int)>& after_trial);

}  // namespace hopscope::ai
