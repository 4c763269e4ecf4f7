#include "ai/chesskers/chains.hpp"

#include "ai/chesskers/likely_hoppers.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::ai {

bool ChainGenerator::add_chains(const chesskers::Board& board, CaptureLimits limits, BudgetMeter& budget,
                                Candidates& moves) {
  if (board.a_king_is_taken()) return true;
  return on_path(path_, [&] {
    ChainList list(board, limits, budget, reached_, moves);
    const bool has_all_lines = add_along_lines(list, board, limits.least_gain > 0);
    const bool has_all_knights = knights_.add_to(list, board);
    list.allows_more();
    return (has_all_lines && has_all_knights) || list.is_settled();
  });
}

// The chains of every piece but the knights. Returns whether it found them all.
bool ChainGenerator::add_along_lines(ChainList& list, const chesskers::Board& board, bool for_gain) {
  open_.clear();
  for (const Square from : squares_of(chesskers::hopping_pawns(board) | likely_hoppers(board, for_gain)))
    follow({chesskers::lift(board.piece_on(from), from)}, list, board);
  while (!open_.empty() && list.allows_more()) {
    const OpenChain chain = open_.back();
    open_.pop_back();
    follow(chain, list, board);
  }
  return open_.empty();
}

// Adds the moves that are one hop longer.
void ChainGenerator::follow(const OpenChain& chain, ChainList& list, const chesskers::Board& board) {
  chesskers::for_each_hop(board, chain.hopper, [&](const chesskers::Hopper& next) {
    const Square victim = lowest(next.taken ^ chain.hopper.taken);
    if (has(board.pieces(board.side_to_move(), Kind::King), victim)) return;
    const int gain = list.gain_after(chain.gain, victim);
    if (list.add(next.effect(), gain, !next.ended, next.promotes()) && chesskers::can_go_on(board, next))
      open_.push_back({next, gain});
  });
}

}  // namespace hopscope::ai
