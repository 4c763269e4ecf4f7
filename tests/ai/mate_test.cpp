#include "ai/mate.hpp"

#include "tests/ai/searching.hpp"

namespace hopscope::test {

TEST_CASE("a mate's line is the quickest win against the longest defence", "[mate]") {
  const History game = history("B:WK5:BK6,K14");
  const ai::ScoredLine win = ai::find_mate(game, {.depth = 8}).win.value();
  CHECK(win.score == ai::win_in(3));
  CHECK(write_moves(game.position(), win.moves) == std::vector<std::string>{"6-1", "5-9", "14x5"});
}

TEST_CASE("a search for a mate keeps to its moves and its budget", "[mate]") {
  const History game = history("B:WK5:BK6,K14");
  const ai::MateResult barred =
      ai::find_mate(game, {.depth = 4, .only_moves = {move(game.position(), "6-2")}});
  CHECK_FALSE(barred.win);
  CHECK_FALSE(barred.incomplete);
  const ai::MateResult starved = ai::find_mate(game, {.nodes = 5, .depth = 4});
  CHECK_FALSE(starved.win);
  CHECK(starved.incomplete);
}

}  // namespace hopscope::test
