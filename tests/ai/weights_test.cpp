#include "ai/evaluation/evaluator.hpp"
#include "ai/games/dispatch.hpp"
#include "ai/games/weights_file.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

// Weights at their very limits and between, which training never gives.
ai::Weights wild_weights(Game game, int width, Random& random) {
  ai::Weights weights = ai::shipped_weights(game);
  const ai::Layers old = weights.network->layers;
  weights.network = ai::Network{ai::Layers(old.input.rows / old.stages, width, ai::most_stages)};
  for (const ai::Layer& layer : weights.network->layers.all()) {
    for (std::int16_t& weight : layer.all(weights.network->weights))
      weight = static_cast<std::int16_t>((layer.limit >> random.below(8)) * (random.one_in(2) ? 1 : -1));
  }
  return weights;
}

std::string weights_fault(const std::string& written) {
  const auto weights = ai::read_weights(written, Game::Checkers);
  return weights ? "" : weights.error().message();
}

}  // namespace

TEST_CASE("an evaluator that has seen other boards agrees with a fresh one on the plain path", "[weights]") {
  const Game game = GENERATE(Game::Checkers, Game::Chesskers);
  Random random(1);
  for (const ai::Weights& weights :
       {ai::shipped_weights(game), wild_weights(game, 64, random), wild_weights(game, 512, random)}) {
    ai::with_features_of(game, [&]<class Features>(Features) {
      ai::Evaluator<Features> fastest(weights);
      for (int seed = 0; seed < 40; ++seed) {
        const Position here = random_history(game, seed, static_cast<int>(random.below(90))).position();
        const auto& board = here.as<typename Features::Board>();
        CAPTURE(here.fen());
        CHECK(fastest.score(board) == ai::Evaluator<Features>(weights, CodePath::Plain).score(board));
      }
    });
  }
}

TEST_CASE("weights come back whole from their text, however an editor saved it", "[weights]") {
  for (const Game game : all_games) {
    for (const ai::Weights& weights : {ai::shipped_weights(game), ai::material_weights(game)}) {
      const std::string written = ai::write_weights(weights, game);
      CHECK(ai::write_weights(ai::read_weights(written, game).value(), game) == written);
    }
  }
  const auto typed = ai::read_weights(
      "\xef\xbb\xbfHopscope-weights 1\r\n\r\ngame  Checkers\r\nman\t100\r\nking 150", Game::Checkers);
  CHECK(typed.value().features == std::vector{100, 150});
}

TEST_CASE("bad weights are refused with the line and the cause", "[weights]") {
  const std::string heading = "hopscope-weights 1\ngame checkers\n";
  CHECK_THAT(weights_fault("hopscope-weights 3"), says("line 1: this is version 3"));
  CHECK_THAT(weights_fault("hopscope-weights 1\ngame chesskers"), says("line 2: they are for \"chesskers\""));
  CHECK_THAT(weights_fault(heading + "king 130"), says("line 3: it should begin with \"man\""));
  CHECK_THAT(weights_fault(heading + "man 1.5"), says("line 3: \"1.5\" is not a whole number"));
  CHECK_THAT(weights_fault(heading + "man 100"), says("it ends where a line for \"king\" should follow"));

  const std::string terms = ai::write_weights({ai::shipped_weights(Game::Checkers).features}, Game::Checkers);
  CHECK_THAT(weights_fault(terms + "network 100"), says("multiple of 64"));
  CHECK_THAT(weights_fault(terms + "network 64\nstages 0"), says("at least one stage"));
  CHECK_THAT(weights_fault(terms + "network 64\nstages 1\ninput 1 2"),
             says("it should have 64 values, not 2"));
}

TEST_CASE("material weights count the pieces at their customary values, and nothing else", "[weights]") {
  const auto score = [](std::string_view fen) {
    return ai::Evaluator<ai::ChesskersFeatures>(ai::material_weights(Game::Chesskers))
        .score(position(fen).as<chesskers::Board>());
  };
  CHECK(score("k7/P7/8/8/8/8/8/7K w") == 100);
  CHECK(score("k7/8/8/8/8/8/BR6/7K b") == -800);
  CHECK(score("k7/8/8/8/8/8/Nq6/7K w") == 100);
}

}  // namespace hopscope::test
