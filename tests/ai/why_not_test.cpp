#include "ai/trace/why_not.hpp"

#include "ai/evaluation/weights.hpp"
#include "ai/games/weights.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {

TEST_CASE("why-not gives a losing move's refutation, and what the search did with it", "[why]") {
  const History game = history(Game::Chesskers, "e4");
  const ai::Trace trace = ai::trace_search(game, {.depth = 3});
  const ai::WhyNot why = ai::why_not(trace, move(game.position(), "c5"));
  CHECK(why.line.score < why.best.score - 500);
  CHECK(write_move(game.position().after(why.move()), why.refutation().front()) == "b1d2td3|d3c5tc6|c6b8tb1");
  CHECK(trace.find(why.last_visit)->move == game.position().effect_of(why.move()));
  CHECK_THAT(why.treatment, says("no better than the best so far"));

  CHECK(ai::why_not(trace, *trace.result().move).was_chosen);
  const History open = history("k7/8/8/8/8/8/8/R2K4 w");
  CHECK_THAT(ai::why_not(ai::trace_search(open, {.depth = 2}), move(open.position(), "a1d1te1")).treatment,
             says("own king"));
}

TEST_CASE("why-not judges a move by the weights that the search used", "[why]") {
  const History game(Game::Checkers);
  const auto material = std::make_shared<ai::Weights>(ai::material_weights(Game::Checkers));
  const ai::Trace trace = ai::trace_search(game, {.depth = 2, .weights = material});
  for (const Move& step : legal_moves(game.position(), 100)) CHECK(ai::why_not(trace, step).line.score == 0);
}

}  // namespace hopscope::test
