#include "ai/match/rating.hpp"

#include <cmath>

#include "rules/basics/random.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

// Two games in which the first contestant wins `wins` in a hundred, and draws forty.
void add_random_pair(ai::MatchScore& score, Random& random, std::size_t wins) {
  const auto game = [&] {
    const std::size_t roll = random.below(100);
    return static_cast<int>(roll < wins) + static_cast<int>(roll < wins + 40);
  };
  const int first = game();
  score.add_pair(first, game());
}

}  // namespace

TEST_CASE("three points in four are 191 Elo", "[match]") {
  ai::MatchScore score;
  score.add_pair(2, 1);
  CHECK(std::lround(ai::elo_of(score).difference) == 191);
}

TEST_CASE("the interval holds the true difference about 95 times in 100", "[match]") {
  const double truth = 400 * std::log10(0.6 / 0.4);
  Random random(1);
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    ai::MatchScore score;
    while (score.games() < 200) add_random_pair(score, random, 40);
    const ai::Elo elo = ai::elo_of(score);
    held += static_cast<int>(elo.low < truth && truth < elo.high);
  }
  CHECK(held > 925);
  CHECK(held < 975);
}

TEST_CASE("an SPRT errs about 5 times in 100 either way", "[match]") {
  const bool stronger = GENERATE(false, true);
  const ai::Sprt sprt{.low = 0, .high = 400 * std::log10(0.55 / 0.45)};
  Random random(2);
  int errors = 0;
  for (int trial = 0; trial < 400; ++trial) {
    ai::MatchScore score;
    while (sprt.verdict(score) == ai::Sprt::Verdict::Undecided)
      add_random_pair(score, random, stronger ? 35 : 30);
    errors += static_cast<int>((sprt.verdict(score) == ai::Sprt::Verdict::High) != stronger);
  }
  CHECK(errors > 4);
  CHECK(errors < 36);
}

}  // namespace hopscope::test
