// Move ordering: what the search has learned about which moves to try first.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "ai/basics/techniques.hpp"
#include "ai/search/game.hpp"
#include "ai/search/move_tag.hpp"

namespace hopscope::ai {

class Ordering {
 public:
  static constexpr int best_history = 16'000;

  // Where a position's moves are being ordered.
  struct Place {
    Side side = Side::First;
    int ply = 0;
    MoveTag last_move = MoveTag::None;
    MoveTag best_before = MoveTag::None;
  };

  Ordering(Techniques techniques, const Tuning& tuning)
      : techniques_(techniques),
        offer_demotion_(std::clamp(tuning.offer_demotion, 0, 100) * best_history / 100) {}

  // Of two moves that promise as much, the one with the lower `number` ranks higher.
  [[nodiscard]] std::uint32_t rank(const Candidate& move, const Place& place, std::size_t number) const {
    constexpr std::uint32_t last_number = (1U << number_bits) - 1;
    return static_cast<std::uint32_t>(promise(move, place) + best_promise) << number_bits |
           (last_number - static_cast<std::uint32_t>(number));
  }

  static bool was_best_before(const Candidate& move) { return promise_of(move) == best_promise; }
  // Whether no step can outrank this capture.
  static bool is_above_steps(const Candidate& move) { return promise_of(move) > killer_promise; }

  // How well a step has done anywhere, and in answer to the last move: up to `best_history` either way.
  [[nodiscard]] int history_of(const Effect& step, const Place& place) const {
    return anywhere_[index_anywhere(step, place)] + in_answer_[index_in_answer(step, place)];
  }

  // Rewards the last of the moves tried, which caused a cutoff, at the cost of those before it.
  void note_cutoff(std::span<const Candidate> tried, const Place& place, int depth) {
    const Effect& cutter = tried.back().effect;
    if (cutter.taken != 0) return;
    auto& killers = killers_[place.ply];
    if (techniques_.has(Technique::Killers) && killers[0] != tag_of(cutter))
      killers = {tag_of(cutter), killers[0]};
    if (!techniques_.has(Technique::History)) return;
    const int reward = std::min(depth * 160, best_history / 8);
    for (const Candidate& move : tried) {
      if (move.effect.taken != 0) continue;
      const int change = &move == &tried.back() ? reward : -reward;
      for (std::int16_t* merit :
           {&anywhere_[index_anywhere(move.effect, place)], &in_answer_[index_in_answer(move.effect, place)]})
        *merit = static_cast<std::int16_t>(*merit + change - *merit * reward / (best_history / 2));
    }
  }

 private:
  static constexpr unsigned number_bits = 15;
  static constexpr int killer_promise = best_history + 2;
  static constexpr int best_promise = 60'000;
  static constexpr std::size_t steps = std::size_t{2} * square_count * square_count;

  static int promise_of(const Candidate& move) {
    return static_cast<int>(move.rank >> number_bits) - best_promise;
  }
  static std::size_t index_anywhere(const Effect& step, const Place& place) {
    return (index(place.side) * square_count + index(step.to)) * square_count + index(step.from);
  }
  // Most pairs of moves never come, so they share a small table.
  static std::size_t index_in_answer(const Effect& step, const Place& place) {
    return (index_anywhere(step, place) +
            (static_cast<std::uint32_t>(place.last_move) * 0x9e3779b1U >> 19U)) %
           steps;
  }

  // In order: the best move of last time, winning captures, killers, other steps, losing captures.
  [[nodiscard]] int promise(const Candidate& move, const Place& place) const {
    const MoveTag tag = tag_of(move.effect);
    if (tag == place.best_before) return best_promise;
    if (move.gain > 0 || move.effect.taken != 0) {
      if (!techniques_.has(Technique::CapturesFirst)) return 0;
      return move.gain + (move.gain > 0 ? killer_promise : -killer_promise);
    }
    if (tag == killers_[place.ply][0]) return killer_promise;
    if (tag == killers_[place.ply][1]) return killer_promise - 1;
    const bool is_demoted = move.gain < 0 && techniques_.has(Technique::CapturesFirst);
    return history_of(move.effect, place) - (is_demoted ? offer_demotion_ : 0);
  }

  Techniques techniques_;
  int offer_demotion_;
  std::array<std::array<MoveTag, 2>, deepest_ply> killers_{};
  std::array<std::int16_t, steps> anywhere_{};
  std::array<std::int16_t, steps> in_answer_{};
};

}  // namespace hopscope::ai
