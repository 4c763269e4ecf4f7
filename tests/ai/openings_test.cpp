#include "ai/match/openings.hpp"

#include <set>

#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("a checkers match goes through all 156 ballots before it repeats one", "[match]") {
  std::set<std::string> openings;
  for (int number = 0; number < 156; ++number)
    openings.insert(ai::match_opening(Game::Checkers, 7, number).written());
  CHECK(openings.size() == 156);
}

}  // namespace hopscope::test
