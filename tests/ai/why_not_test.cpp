#include "ai/trace/why_not.hpp"

#include "ai/evaluation/weights.hpp"
#include "ai/games/weights.hpp"
#include "ai/trace/import.hpp"
#include "ai/trace/wording.hpp"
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

TEST_CASE("why-not says when a reduced search misjudged the move", "[why]") {
  const History game = history(
      Game::Chesskers, "h4 c5 d3 Nf6 a3 c4 c3 Nxd7td6|Nxc4tb4|Nxd3td2|Nxb1tb8 Qxd8td1 Bd7 f3 Ng8 Kf2 f6");
  const ai::WhyNot why =
      ai::why_not(ai::trace_search(game, {.nodes = 50'000}), move(game.position(), "Rxh4th5"));
  CHECK_THAT(why.treatment, says("That reduced search misjudged it, since searched alone it scores"));
}

TEST_CASE("why-not searches as deep as the original, though that costs more", "[why]") {
  const History game = history("B:WK5,21:BK18,K22");
  const ai::Trace trace = ai::trace_search(game, {.nodes = 50'000});
  CHECK(ai::why_not(trace, move(game.position(), "22-26")).depth == trace.result().depth);
}

TEST_CASE("another engine's scores and claims are given as its own", "[why]") {
  const ai::Trace trace = ai::read_trace(R"({"version": 1, "engine": "Tiny", "tree":
      {"depth": 1, "score": 700, "end": "searched", "children": [{"move": "9-13", "score": -700}]}})")
                              .value();
  const std::string verdict = ai::why_not(trace, move(trace.history().position(), "9-14")).verdict;
  CHECK_THAT(verdict, says("by this Hopscope"));
  CHECK_THAT(verdict, says("Tiny chose 9-13, which by its own search scores +7.00"));
  CHECK_THAT(ai::node_story(trace, *trace.find(1)), says("some legal moves were not searched"));
}

TEST_CASE("why-not judges a move by the weights that the search used", "[why]") {
  const History game(Game::Checkers);
  const auto material = std::make_shared<ai::Weights>(ai::material_weights(Game::Checkers));
  const ai::Trace trace = ai::trace_search(game, {.depth = 2, .weights = material});
  for (const Move& step : legal_moves(game.position(), 100)) CHECK(ai::why_not(trace, step).line.score == 0);
}

}  // namespace hopscope::test
