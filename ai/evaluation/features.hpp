// The named part of an evaluation: a sum of weights times features, each feature belonging to a term.
//
// A game lists its features and measures them into a tally. One tally adds up the score, another keeps the
// account that explains it, and a third gathers the amounts for fitting the weights.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "rules/board/bitboard.hpp"
#include "rules/board/piece.hpp"

namespace hopscope::ai {

// A group of features, as a learner would name it.
struct Term {
  std::string_view name;
  std::string_view explanation;
};

struct Feature {
  std::string_view id;
  const Term* term = nullptr;
  int since = 1;  // the version of the weights file that first had it
};

template <class T>
concept FeatureTally = requires(T tally, std::size_t feature) {
  tally.each(feature, Bitboard{}, 1);  // an amount for each of these pieces
  tally.piece(feature, Square{}, 1);
  tally.side(feature, 1);  // for the side as a whole
};

// Adds up one side's features.
struct ScoreTally {
  std::span<const int> weights;
  int score = 0;

  void each(std::size_t feature, Bitboard pieces, int amount = 1) { side(feature, count(pieces) * amount); }
  void piece(std::size_t feature, Square /*square*/, int amount) { side(feature, amount); }
  void side(std::size_t feature, int amount) { score += weights[feature] * amount; }
};

template <class Features, Side Us>
void measure_all(const typename Features::Board& board, FeatureTally auto& tally) {
  Features::template count_material<Us>(board, tally);
  Features::template measure<Us>(board, tally);
}

// How many king's steps apart two squares are.
constexpr int steps_between(Square a, Square b) {
  const Offset offset = a - b;
  const int files = offset.files < 0 ? -offset.files : offset.files;
  const int ranks = offset.ranks < 0 ? -offset.ranks : offset.ranks;
  return files > ranks ? files : ranks;
}

inline constexpr Bitboard centre_squares = 0x00003c3c3c3c0000;
inline constexpr Bitboard edge_squares = 0xff818181818181ff;

}  // namespace hopscope::ai
