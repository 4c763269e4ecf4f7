#include "ai/training/examples.hpp"

#include <algorithm>
#include <cmath>

#include "ai/evaluation/evaluator.hpp"
#include "ai/games/dispatch.hpp"

namespace hopscope::ai {
namespace {

// TD's λ: the share of a target that comes from the next one. It is higher while pieces only shuffle, since
// those searches add no information.
constexpr double trust_in_the_sequel = 0.65;
constexpr double trust_while_shuffling = 0.88;
constexpr int shuffling_plies = 6;

}  // namespace

std::vector<std::optional<float>> targets_of(const PlayedGame& game) {
  std::vector<int> quiet_plies;
  for (Position position = game.start; const PlayedMove& move : game.moves) {
    quiet_plies.push_back(position.quiet_plies());
    position = position.after(move.effect);
  }

  std::vector<std::optional<float>> targets(game.moves.size());
  std::optional<double> sequel;  // for the first side
  if (game.half_points) sequel = *game.half_points / 2.0;
  for (std::size_t ply = game.moves.size(); ply-- > 0;) {
    const PlayedMove& move = game.moves[ply];
    // What follows a random move says nothing of what came before it, and a proof needs no sequel.
    if (move.choice == PlayedMove::Choice::Random || move.choice == PlayedMove::Choice::Proved)
      sequel.reset();
    if (move.choice == PlayedMove::Choice::Random || move.choice == PlayedMove::Choice::Forced) continue;

    const bool is_first_side = (ply % 2 == 0) == (game.start.side_to_move() == Side::First);
    const double seen = expectation_of(game.start.game(), is_first_side ? move.score : -move.score);
    sequel = std::lerp(seen, sequel.value_or(seen),
                       quiet_plies[ply] >= shuffling_plies ? trust_while_shuffling : trust_in_the_sequel);
    if (move.effect.taken == 0 && !move.effect.promotion)
      targets[ply] = static_cast<float>(is_first_side ? *sequel : 1 - *sequel);
  }
  return targets;
}

double error_on(std::span<const PlayedGame> games, const Weights& weights, Game game) {
  double squares = 0;
  double examples = 0;
  with_features_of(game, [&]<class Features>(Features) {
    Evaluator<Features> evaluator(weights);
    for (const PlayedGame& played : games) {
      for_each_example<typename Features::Board>(played, [&](const auto& board, double target) {
        squares += std::pow(expectation_of(game, evaluator.score(board)) - target, 2);
        ++examples;
      });
    }
  });
  return std::sqrt(squares / std::max(examples, 1.0));
}

}  // namespace hopscope::ai
