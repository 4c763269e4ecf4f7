#include "ai/training/fit_network.hpp"

#include "ai/evaluation/evaluator.hpp"
#include "ai/games/dispatch.hpp"
#include "ai/training/examples.hpp"
#include "ai/training/learner.hpp"

namespace hopscope::ai {
namespace {

template <class Features>
NetworkExample network_example(const typename Features::Board& board, const Layers& layers, int named_score,
                               float target) {
  NetworkExample example{.phase = static_cast<std::uint8_t>(phase_of<Features>(board)),
                         .named = static_cast<float>(named_score) / Features::score_per_log_odds,
                         .target = target};
  for (std::size_t plane = 0; const Bitboard pieces : Features::planes_of(board)) {
    for (const Square square : squares_of(pieces))
      example.inputs.at(example.input_count++) =
          input_of<Features>(layers.stage_of(example.phase), plane, square, board.side_to_move());
    ++plane;
  }
  return example;
}

template <class Features>
std::vector<NetworkExample> network_examples(std::span<const PlayedGame> games, const Weights& weights) {
  const Evaluator<Features> evaluator(weights);
  std::size_t moves = 0;
  for (const PlayedGame& game : games) moves += game.moves.size();
  std::vector<NetworkExample> examples;
  examples.reserve(moves);
  for (const PlayedGame& game : games) {
    for_each_example<typename Features::Board>(game, [&](const auto& board, float target) {
      examples.push_back(
          network_example<Features>(board, weights.network->layers, evaluator.named_score(board), target));
    });
  }
  return examples;
}

}  // namespace

Network fit_network(const Weights& weights, std::span<const PlayedGame> games, Game game,
                    const Recipe& recipe, Random& random) {
  return with_features_of(game, [&]<class Features>(Features) {
    Batches batches(network_examples<Features>(games, weights), random);
    const DescentPlan plan{.steps = static_cast<std::size_t>(recipe.passes) * batches.per_pass(),
                           .rate = static_cast<float>(recipe.rate) / 10'000,
                           .decay = 0.08F};
    Learner learner(weights.network.value(), plan);
    for (std::size_t step = 0; step < plan.steps; ++step)
      learner.learn(batches.next(), random.one_in(2) ? Features::reflection : 0);
    return learner.rounded();
  });
}

}  // namespace hopscope::ai
