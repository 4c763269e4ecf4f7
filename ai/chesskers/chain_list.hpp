// Collects the chains of one chesskers position as moves, and keeps their generation within its limits.
#pragma once

#include <utility>

#include "ai/chesskers/features.hpp"
#include "ai/chesskers/reached.hpp"
#include "ai/search/game.hpp"

namespace hopscope::ai {

// Adds a move for each choice of promotion.
inline void add_promotions(const Effect& effect, int gain, Candidates& moves) {
  auto add = [&](const Effect& choice) {
    const int promotion =
        ChesskersFeatures::value_of(*choice.promotion) - ChesskersFeatures::value_of(Kind::Pawn);
    add_candidate(moves, choice, gain + promotion);
  };
  chesskers::for_each_choice(effect, true, add);
}

inline void add_with_promotions(const Effect& effect, int gain, bool promotes, Candidates& moves) {
  promotes ? add_promotions(effect, gain, moves) : add_candidate(moves, effect, gain);
}

class ChainList {
 public:
  ChainList(const chesskers::Board& board, CaptureLimits limits, BudgetMeter& budget, Reached& reached,
            Candidates& moves)
      : board_(board), limits_(limits), budget_(budget), reached_(reached), moves_(moves) {
    reached_.clear();
  }

  // What a chain that has gained so much has gained after one more hop, which is not over its own king.
  int gain_after(int gain, Square victim) {
    const Piece piece = board_.piece_on(victim);
    if (piece.kind != Kind::King)
      return gain + ChesskersFeatures::value_of(piece.kind) * (piece.side == board_.side_to_move() ? -1 : 1);
    is_settled_ = limits_.stop_at_a_win;
    return winning_gain;
  }

  // Takes in a chain that is one hop longer than an earlier one. Returns whether it is worth extending.
  bool add(const Effect& chain, int gain, bool may_go_on, bool promotes = false) {
    ++unpaid_hops_;
    const Reached::Before before = reached_.add(chain, may_go_on);
    if (before == Reached::Before::Never && (gain >= limits_.least_gain || promotes))
      add_with_promotions(chain, gain, promotes, moves_);
    return may_go_on && before != Reached::Before::AndWentOn;
  }

  // A win has been found, and no other chain is wanted.
  [[nodiscard]] bool is_settled() const { return is_settled_; }

  // Charges the hops so far to the budget.
  bool allows_more() {
    hops_ += unpaid_hops_;
    return budget_.spend_hops(std::exchange(unpaid_hops_, 0)) && hops_ < limits_.hops && !is_settled_;
  }

 private:
  const chesskers::Board& board_;
  CaptureLimits limits_;
  BudgetMeter& budget_;
  Reached& reached_;
  Candidates& moves_;
  int hops_ = 0;
  int unpaid_hops_ = 0;
  bool is_settled_ = false;
};

}  // namespace hopscope::ai
