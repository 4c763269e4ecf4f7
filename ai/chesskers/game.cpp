#include "ai/chesskers/game.hpp"

#include <optional>

#include "rules/chesskers/moves.hpp"

namespace hopscope::ai {
namespace {

[[gnu::noinline]] bool any_piece_can_step(const chesskers::Board& board) {
  for (const Square from : squares_of(board.pieces(board.side_to_move()))) {
    if (chesskers::step_targets(board, board.piece_on(from), from) != 0) return true;
  }
  return false;
}

// The king nearly always has one.
bool has_step(const chesskers::Board& board) {
  const Bitboard king = board.pieces(board.side_to_move(), Kind::King);
  return (king != 0 && (chesskers::reach(lowest(king)).king & ~board.occupied()) != 0) ||
         any_piece_can_step(board);
}

std::optional<chesskers::Hopper> any_hop(const chesskers::Board& board) {
  std::optional<chesskers::Hopper> found;
  chesskers::for_each_hopper(board, [&](const chesskers::Hopper& hopper) {
    chesskers::for_each_hop(board, hopper, [&](const chesskers::Hopper& hop) { found = hop; });
  });
  return found;
}

Bitboard about_to_promote(const chesskers::Board& board) {
  const Side us = board.side_to_move();
  return board.pieces(us, Kind::Pawn) & rank_squares(relative_rank(us, board_size - 2));
}

}  // namespace

Standing ChesskersGame::standing(const Board& board) {
  if (board.a_king_is_taken())
    return board.pieces(board.side_to_move(), Kind::King) != 0 ? Standing::Won : Standing::Lost;
  if (has_step(board) || any_hop(board)) return Standing::Playing;
  return board.pieces(Kind::King) == 0 ? Standing::Stuck : Standing::Drawn;
}

int ChesskersGame::evaluate(const Board& board) { return evaluator_.score(board); }

bool ChesskersGame::add_captures(const Board& board, CaptureLimits limits, BudgetMeter& budget,
                                 Candidates& moves) {
  const bool whole = chains_.add_chains(board, limits, budget, moves);
  for (const Square from : squares_of(about_to_promote(board))) {
    for (const Square to : squares_of(chesskers::pawn_steps(board.side_to_move(), from, board.occupied()))) {
      add_promotions({.from = from, .to = to}, 0, moves);
    }
  }
  if (moves.empty() && !has_step(board)) {
    if (const auto hop = any_hop(board))
      add_with_promotions(hop->effect(), -winning_gain, hop->promotes(), moves);
  }
  return whole;
}

void ChesskersGame::add_steps(const Board& board, Candidates& moves) {
  on_path(fastest_path(), [&] {
    chesskers::for_each_step(board, [&](const Effect& step) {
      if (!step.promotion) add_candidate(moves, step);
    });
  });
}

}  // namespace hopscope::ai
