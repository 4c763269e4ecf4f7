// Chesskers under either rule set, as the search sees it.
#pragma once

#include "ai/chesskers/chains.hpp"
#include "ai/chesskers/features.hpp"
#include "ai/evaluation/evaluator.hpp"
#include "ai/search/game.hpp"
#include "rules/chesskers/board.hpp"

namespace hopscope::ai {

class ChesskersGame {
 public:
  using Board = chesskers::Board;
  using Features = ChesskersFeatures;

  static constexpr bool may_decline_captures = true;
  static constexpr Tuning tuning{.aspiration_margin = 10,
                                 .reverse_futility_margin = 0,
                                 .reverse_futility_per_ply = 90,
                                 .futility_margin = 60,
                                 .futility_per_ply = 25,
                                 .late_moves = 9,
                                 .late_moves_growth = 12,
                                 .reduction = -40,
                                 .reduction_growth = 12,
                                 .reduction_off_line = -20,
                                 .reduction_of_offer = 0,
                                 .reduction_by_history = 330,
                                 .reduction_by_deficit = 45};

  explicit ChesskersGame(const Weights& weights) : evaluator_(weights) {}

  static Standing standing(const Board& board);
  int evaluate(const Board& board);
  static bool must_capture(const Board& /*board*/) { return false; }
  // Finding a threat would cost as much as generating the opponent's chains.
  static bool is_threatened(const Board& /*board*/) { return false; }

  // Promotions count as captures. A hop over the mover's own king is offered only when there is no other
  // move.
  bool add_captures(const Board& board, CaptureLimits limits, BudgetMeter& budget, Candidates& moves);
  static void add_steps(const Board& board, Candidates& moves);

 private:
  Evaluator<Features> evaluator_;
  ChainGenerator chains_;
};

}  // namespace hopscope::ai
