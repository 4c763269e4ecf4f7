// The latest static evaluations, since the search meets most positions more than once. It saves only time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "rules/board/zobrist.hpp"

namespace hopscope::ai {

class EvaluationCache {
 public:
  explicit EvaluationCache(std::uint64_t most_nodes)
      : slots_(std::bit_ceil(std::min(most_nodes, most_slots))) {}

  void expect(PositionKey key) const { __builtin_prefetch(&slots_[key & (slots_.size() - 1)]); }

  template <class Evaluate>
  int recall(PositionKey key, Evaluate evaluate) {
    std::uint64_t& slot = slots_[key & (slots_.size() - 1)];
    if ((slot ^ key) >> score_bits != 0)
      slot = (key >> score_bits << score_bits) | static_cast<std::uint16_t>(evaluate());
    return static_cast<std::int16_t>(slot);
  }

 private:
  static constexpr std::uint64_t most_slots = 1U << 15U;
  static constexpr unsigned score_bits = 16;

  std::vector<std::uint64_t> slots_;  // the top of a key, and below it the score
};

}  // namespace hopscope::ai
