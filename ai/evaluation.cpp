#include "ai/evaluation.hpp"

#include <algorithm>
#include <span>

#include "ai/games/dispatch.hpp"
#include "ai/games/weights.hpp"

namespace hopscope::ai {
namespace {

constexpr Term patterns{"Patterns",
                        "What the engine has learned from its own games beyond the terms above. A piece's "
                        "share is what would be lost without it."};

// Credits each of one side's features to its term, and to a piece or the whole side. The first term is
// material.
class Account {
 public:
  Account(std::span<const Feature> features, const Weights& weights, Side side, Evaluation& evaluation)
      : features_(features), weights_(weights.features), side_(side), evaluation_(evaluation) {}

  void each(std::size_t feature, Bitboard pieces, int amount = 1) {
    for (const Square square : squares_of(pieces)) piece(feature, square, amount);
  }
  void piece(std::size_t feature, Square square, int amount) {
    book(*features_[feature].term, square, weights_[feature] * amount);
  }
  void side(std::size_t feature, int amount) {
    book(*features_[feature].term, std::nullopt, weights_[feature] * amount);
  }

  void book(const Term& term, std::optional<Square> square, int value) {
    std::ranges::find(evaluation_.terms, term.name, &TermValue::name)->by_side[index(side_)] += value;
    (square ? evaluation_.shares[index(*square)] : evaluation_.unshared[index(side_)]) += value;
    if (square && &term != features_.front().term) evaluation_.placement[index(*square)] += value;
    if (square && &term == &patterns) evaluation_.learned[index(*square)] += value;
  }

 private:
  std::span<const Feature> features_;
  std::span<const int> weights_;
  Side side_;
  Evaluation& evaluation_;
};

template <class Features>
Evaluation explained(const typename Features::Board& board) {
  const Weights& weights = shipped_weights(Features::game);
  Evaluator<Features> evaluator(weights);
  Evaluation evaluation{.score = evaluator.score(board)};
  for (const Feature& feature : Features::all) {
    if (std::ranges::find(evaluation.terms, feature.term->name, &TermValue::name) == evaluation.terms.end())
      evaluation.terms.push_back({feature.term->name, feature.term->explanation});
  }
  evaluation.terms.push_back({patterns.name, patterns.explanation});

  std::array accounts{Account(Features::all, weights, Side::First, evaluation),
                      Account(Features::all, weights, Side::Second, evaluation)};
  measure_all<Features, Side::First>(board, accounts[0]);
  measure_all<Features, Side::Second>(board, accounts[1]);

  // Pieces act together, so their shares of the patterns leave a remainder, which goes to the mover.
  const Side mover = board.side_to_move();
  const int learned = evaluator.learned_score(board, Features::planes_of(board));
  int remainder = evaluation.score - evaluator.named_score(board);
  for (const Side side : both_sides) {
    for (const Square square : squares_of(board.pieces(side))) {
      const int share = learned - evaluator.learned_score(board, Features::planes_without(board, square));
      accounts[index(side)].book(patterns, square, side == mover ? share : -share);
      remainder -= share;
    }
  }
  accounts[index(mover)].book(patterns, std::nullopt, remainder);
  return evaluation;
}

}  // namespace

int evaluate(const Position& position) {
  return with_features_of(position.game(), [&]<class Features>(Features) {
    return Evaluator<Features>(shipped_weights(Features::game))
        .score(position.as<typename Features::Board>());
  });
}

int evaluate_terms(const Position& position) {
  return with_features_of(position.game(), [&]<class Features>(Features) {
    return Evaluator<Features>(shipped_weights(Features::game))
        .named_score(position.as<typename Features::Board>());
  });
}

Evaluation explain_evaluation(const Position& position) {
  return with_features_of(position.game(), [&]<class Features>(Features) {
    return explained<Features>(position.as<typename Features::Board>());
  });
}

std::uint64_t weights_fingerprint() {
  std::uint64_t fingerprint = 0;
  for (const Game game : all_games) {
    if (game != facts(game).standard) continue;
    const Weights& weights = shipped_weights(game);
    for (const int weight : weights.features) fingerprint = scrambled(fingerprint + weight);
    if (!weights.network) continue;
    for (const int weight : weights.network->weights) fingerprint = scrambled(fingerprint + weight);
  }
  return fingerprint;
}

}  // namespace hopscope::ai
