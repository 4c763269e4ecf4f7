// What the search needs to know about a game.
#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "ai/basics/tuning.hpp"
#include "ai/search/budget.hpp"
#include "rules/board/move.hpp"

namespace hopscope::ai {

// A move that waits to be searched.
struct Candidate {
  Effect effect;
  int gain = 0;            // the material that it wins, less any of the mover's own that it takes or offers
  std::uint32_t rank = 0;  // the highest is searched first; no two in a list are equal
};
using Candidates = std::vector<Candidate>;

// Field by field: building a move elsewhere and copying it whole stalls the processor.
[[gnu::always_inline]] inline void add_candidate(Candidates& moves, const Effect& effect, int gain = 0) {
  Candidate& added = moves.emplace_back();
  added.effect.taken = effect.taken;
  added.effect.from = effect.from;
  added.effect.to = effect.to;
  if (effect.promotion) added.effect.promotion = effect.promotion;
  added.gain = gain;
}

// The gain of a move that takes the enemy king: more than all the other pieces together.
inline constexpr int winning_gain = 15'000;

// How a position stands for the side to move, by the rules that need no history.
enum class Standing : std::uint8_t {
  Playing,
  Won,
  Lost,
  Drawn,
  Stuck,  // a practice diagram with no move, which has no result
};

// How far to go in generating the captures of one position.
struct CaptureLimits {
  int hops = 0;
  bool stop_at_a_win = true;
  int least_gain = -winning_gain;  // those that gain less are left out, unless they are forced
};

template <class G>
concept SearchableGame =
    requires(G game, const typename G::Board& board, Candidates& moves, BudgetMeter& budget) {
      { board.after(Effect{}) } -> std::same_as<typename G::Board>;
      { G::tuning } -> std::convertible_to<Tuning>;
      // Where captures are forced, a combination starts with an ordinary-looking step, so none is pruned.
      { G::may_decline_captures } -> std::convertible_to<bool>;
      { G::standing(board) } -> std::same_as<Standing>;
      { game.evaluate(board) } -> std::same_as<int>;
      // The mover may not step, so the position cannot be judged as it stands.
      { G::must_capture(board) } -> std::same_as<bool>;
      // A cheap sign that the mover is about to lose material.
      { G::is_threatened(board) } -> std::same_as<bool>;
      // Adds the moves that change the material, and returns whether that is all of them.
      { game.add_captures(board, CaptureLimits{}, budget, moves) } -> std::same_as<bool>;
      // Adds the other moves.
      { G::add_steps(board, moves) };
    };

}  // namespace hopscope::ai
