// Checkers, as the search sees it.
#pragma once

#include <algorithm>

#include "ai/checkers/features.hpp"
#include "ai/evaluation/evaluator.hpp"
#include "ai/search/game.hpp"

namespace hopscope::ai {

class CheckersGame {
 public:
  using Board = checkers::Board;
  using Features = CheckersFeatures;

  static constexpr bool may_decline_captures = false;
  static constexpr Tuning tuning{.aspiration_margin = 4,
                                 .reverse_futility_margin = 2,
                                 .reverse_futility_per_ply = 12,
                                 .reduction = -15,
                                 .reduction_growth = 45,
                                 .reduction_off_line = 55,
                                 .reduction_of_offer = 110,
                                 .reduction_by_history = 75,
                                 .reduction_by_deficit = 200,
                                 .offer_demotion = 35};

  explicit CheckersGame(const Weights& weights) : evaluator_(weights) {}

  static Standing standing(const Board& board) {
    const bool can_move = checkers::steppers(board, board.side_to_move()) != 0 || must_capture(board);
    return can_move ? Standing::Playing : Standing::Lost;
  }
  int evaluate(const Board& board) { return evaluator_.score(board); }
  static bool must_capture(const Board& board) { return checkers::jumpers(board, board.side_to_move()) != 0; }
  static bool is_threatened(const Board& board) {
    return checkers::jumpers(board, opponent(board.side_to_move())) != 0;
  }

  // Checkers has few chains, so all are generated, at no cost to the budget.
  static bool add_captures(const Board& board, CaptureLimits /*limits*/, BudgetMeter& /*budget*/,
                           Candidates& moves) {
    auto add = [&](const Effect& chain) {
      // A king can go round a ring either way.
      if (std::ranges::find(moves, chain, &Candidate::effect) == moves.end())
        add_candidate(moves, chain, gain_of(board, chain));
    };
    for (const Square from : squares_of(checkers::jumpers(board, board.side_to_move()))) {
      checkers::for_each_chain(board, {.from = from, .to = from}, add);
    }
    return true;
  }

  static void add_steps(const Board& board, Candidates& moves) {
    const Exposure exposure(board, board.side_to_move());
    checkers::for_each_step(board, [&](const Effect& step) {
      add_candidate(moves, step, exposure.is_safe(step) ? 0 : -Features::customary_values[Features::Man]);
    });
  }

 private:
  static int gain_of(const Board& board, const Effect& chain) {
    int gain = 0;
    for (const Square victim : squares_of(chain.taken)) {
      gain += CheckersFeatures::customary_values[has(board.kings(), victim) ? CheckersFeatures::King
                                                                            : CheckersFeatures::Man];
    }
    return gain;
  }

  Evaluator<Features> evaluator_;
};

}  // namespace hopscope::ai
