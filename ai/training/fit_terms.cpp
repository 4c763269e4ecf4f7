#include "ai/training/fit_terms.hpp"

#include <numeric>

#include "ai/games/dispatch.hpp"
#include "ai/training/descent.hpp"
#include "ai/training/examples.hpp"

namespace hopscope::ai {
namespace {

constexpr std::size_t most_games_for_terms = 40'000;

template <class Features>
struct TermExample {
  std::array<float, Features::all.size()> amounts{};  // the mover's less the opponent's
  float target = 0;
};

struct AmountTally {
  std::span<float> amounts;
  int sign = 1;

  void each(std::size_t feature, Bitboard pieces, int amount = 1) const {
    side(feature, count(pieces) * amount);
  }
  void piece(std::size_t feature, Square /*square*/, int amount) const { side(feature, amount); }
  void side(std::size_t feature, int amount) const { amounts[feature] += static_cast<float>(sign * amount); }
};

template <class Features>
std::vector<TermExample<Features>> term_examples(std::span<const PlayedGame> games) {
  std::vector<TermExample<Features>> examples;
  for (const PlayedGame& game : games.last(std::min(games.size(), most_games_for_terms))) {
    for_each_example<typename Features::Board>(game, [&](const auto& board, float target) {
      TermExample<Features>& example = examples.emplace_back(TermExample<Features>{.target = target});
      AmountTally first{example.amounts, forward(board.side_to_move())};
      AmountTally second{example.amounts, -first.sign};
      measure_all<Features, Side::First>(board, first);
      measure_all<Features, Side::Second>(board, second);
    });
  }
  return examples;
}

// The log odds of each of the first `fitted` features. The first may be held at a given value.
template <class Features>
Floats regression(std::span<const PlayedGame> games, std::size_t fitted, std::optional<float> first,
                  Random& random) {
  Batches batches(term_examples<Features>(games), random);
  const DescentPlan plan{.steps = std::clamp<std::size_t>(batches.per_pass() * 10, 500, 6000), .rate = 0.02F};
  Floats weights(fitted);
  Floats gradient(fitted);
  Adam adam(fitted, plan);
  for (std::size_t step = 0; step < plan.steps; ++step) {
    for (const auto& [amounts, target] : batches.next()) {
      const float miss =
          miss_of(std::inner_product(weights.begin(), weights.end(), amounts.begin(), 0.0F), target);
      for (std::size_t i = 0; i < fitted; ++i) gradient[i] += miss * amounts[i];
    }
    adam.step(weights, gradient);
    weights.front() = first.value_or(weights.front());
  }
  return weights;
}

}  // namespace

std::vector<int> fit_terms(std::span<const PlayedGame> games, Game game, Random& random) {
  return with_features_of(game, [&]<class Features>(Features) {
    constexpr float scale = Features::score_per_log_odds;
    std::vector<int> weights;
    for (const float log_odds : regression<Features>(games, Features::all.size(), 100 / scale, random))
      weights.push_back(static_cast<int>(std::lround(log_odds * scale)));
    return weights;
  });
}

std::vector<double> fit_piece_values(std::span<const PlayedGame> games, Game game, Random& random) {
  return with_features_of(game, [&]<class Features>(Features) {
    const Floats values =
        regression<Features>(games, Features::customary_values.size(), std::nullopt, random);
    return std::vector<double>(values.begin(), values.end());
  });
}

}  // namespace hopscope::ai
