// How much less deeply a move is first searched, the less it promises.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "ai/basics/tuning.hpp"
#include "ai/search/ordering.hpp"

namespace hopscope::ai {

// What speaks against a move before it is searched.
struct Doubts {
  int depth = 0;
  int number = 1;            // its place in the order of search
  bool is_off_line = false;  // it is searched in a null window
  bool is_an_offer = false;  // it gives material away
  int history = 0;
  int deficit = 0;  // how far the position's evaluation falls short of alpha
};

// In sixteenths, and straight between the powers of two.
inline constexpr auto binary_logarithms = [] {
  std::array<int, 64> table{};
  for (unsigned n = 1; n < table.size(); ++n) {
    const unsigned whole = std::bit_width(n) - 1;
    table[n] = static_cast<int>(16 * (whole - 1) + (16 * n >> whole));
  }
  return table;
}();

// In plies. At least one ply is always left.
constexpr int reduction_for(const Doubts& doubts, const Tuning& tuning) {
  constexpr int greatest_deficit = 400;
  const auto logarithm = [](int n) { return binary_logarithms[std::min(n, 63)]; };
  int hundredths = tuning.reduction_by_deficit * std::clamp(doubts.deficit, 0, greatest_deficit) / 100;
  if (doubts.number > 1) {
    hundredths += tuning.reduction +
                  tuning.reduction_growth * logarithm(doubts.depth) * logarithm(doubts.number) / 256 +
                  (doubts.is_off_line ? tuning.reduction_off_line : 0) +
                  (doubts.is_an_offer ? tuning.reduction_of_offer : 0) -
                  tuning.reduction_by_history * doubts.history / Ordering::best_history;
  }
  return std::clamp(hundredths / 100, 0, doubts.depth - 2);
}

}  // namespace hopscope::ai
