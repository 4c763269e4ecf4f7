// Move ordering: what the search has learned about which moves to try first.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "ai/basics/techniques.hpp"
#include "ai/search/game.hpp"
#include "ai/search/transposition_table.hpp"

namespace hopscope::ai {

class Ordering {
 public:
  // Where a position's moves are being ordered.
  struct Place {
    Side side = Side::First;
    int ply = 0;
    MoveTag best_before = MoveTag::None;
  };

  explicit Ordering(Techniques techniques) : techniques_(techniques) {}

  // Of two moves that promise as much, the one with the lower `number` ranks higher.
  [[nodiscard]] std::uint32_t rank(const Candidate& move, const Place& place, std::size_t number) const {
    constexpr std::uint32_t last_number = (1U << number_bits) - 1;
    return static_cast<std::uint32_t>(promise(move, place) + best_promise) << number_bits |
           (last_number - static_cast<std::uint32_t>(number));
  }

  // Whether no step can outrank this capture.
  static bool is_above_steps(const Candidate& move) {
    return static_cast<int>(move.rank >> number_bits) - best_promise > killer_promise;
  }

  // Rewards the last of the moves tried, which caused a cutoff, at the cost of those before it.
  void note_cutoff(std::span<const Candidate> tried, const Place& place, int depth) {
    const Effect& cutter = tried.back().effect;
    if (cutter.taken != 0) return;
    auto& killers = killers_[place.ply];
    if (killers[0] != tag_of(cutter)) killers = {tag_of(cutter), killers[0]};
    const int reward = std::min(depth * depth * 16, history_limit / 4);
    for (const Candidate& move : tried) {
      if (move.effect.taken != 0) continue;
      std::int16_t& merit = history_[history_index(place.side, move.effect)];
      const int change = &move == &tried.back() ? reward : -reward;
      merit = static_cast<std::int16_t>(merit + change - merit * reward / history_limit);
    }
  }

 private:
  static constexpr unsigned number_bits = 15;
  static constexpr int history_limit = 16'000;
  static constexpr int killer_promise = history_limit + 2;
  static constexpr int best_promise = 60'000;

  static std::size_t history_index(Side side, const Effect& step) {
    return (index(side) * square_count + index(step.from)) * square_count + index(step.to);
  }

  // In order: the best move of last time, winning captures, killers, other steps, losing captures.
  [[nodiscard]] int promise(const Candidate& move, const Place& place) const {
    const MoveTag tag = tag_of(move.effect);
    if (tag == place.best_before) return best_promise;
    if (move.gain != 0 || move.effect.taken != 0) {
      if (!techniques_.has(Technique::CapturesFirst)) return 0;
      return move.gain + (move.gain > 0 ? killer_promise : -killer_promise);
    }
    if (techniques_.has(Technique::Killers)) {
      if (tag == killers_[place.ply][0]) return killer_promise;
      if (tag == killers_[place.ply][1]) return killer_promise - 1;
    }
    return techniques_.has(Technique::History) ? history_[history_index(place.side, move.effect)] : 0;
  }

  Techniques techniques_;
  std::array<std::array<MoveTag, 2>, deepest_ply> killers_{};
  std::array<std::int16_t, std::size_t{2} * square_count * square_count> history_{};
};

}  // namespace hopscope::ai
