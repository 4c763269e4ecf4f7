// The Glicko-2 rating system, as in Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include <span>

namespace hopscope::app {

struct Glicko {
  double rating = 0;
  double deviation = 0;  // the true strength is likely to be within twice this
  double volatility = 0.06;
};

struct RatedResult {
  Glicko opponent;
  double score = 0;  // 1 for a win, 0 for a loss
};

// The rating after one period's results.
Glicko after_period(const Glicko& player, std::span<const RatedResult> results);

}  // namespace hopscope::app
