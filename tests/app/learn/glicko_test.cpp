#include "app/learn/glicko.hpp"

#include <cmath>
#include <vector>

#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("the worked example in Glickman's paper comes out", "[puzzles]") {
  const std::vector<app::RatedResult> results{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const app::Glicko after = app::after_period({1500, 200, 0.06}, results);
  // The paper rounds as it goes.
  CHECK(std::abs(after.rating - 1464.06) < 0.01);
  CHECK(std::abs(after.deviation - 151.52) < 0.01);
  CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("a period with no results only makes a rating less sure", "[puzzles]") {
  const app::Glicko after = app::after_period({1500, 200, 0.06}, {});
  CHECK(after.rating == 1500);
  CHECK(std::abs(after.deviation - 200.27) < 0.01);
}

}  // namespace hopscope::test
