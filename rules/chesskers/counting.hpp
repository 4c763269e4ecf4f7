// Counts the moves of a chesskers board without making them, for the last ply of perft.
#pragma once

#include <cstdint>

#include "rules/basics/processor.hpp"
#include "rules/chesskers/knight_routes.hpp"
#include "rules/chesskers/line_routes.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::chesskers {

template <Side Us>
std::uint64_t count_pawn_moves(const Board& board) {
  const Bitboard pawns = board.pieces(Us, Kind::Pawn);
  const Bitboard targets = steps_of_pawns(Us, pawns, board.occupied());
  std::uint64_t moves =
      count(targets & ~last_rank(Us)) + promotion_kinds.size() * count(targets & last_rank(Us));

  int hops = 0;
  Bitboard landings = 0;
  Bitboard onward = 0;
  for_each_direction(forward_diagonals(Us), [&]<Direction Way>() {
    const Bitboard starts = take_offs<Way>(pawn_victims(board), ~board.occupied(), Us);
    hops += count(pawns & starts);
    landings |= rolled<Way>(stepped<Way>(pawns & starts));
    onward |= starts;
  });
  // Each first hop is just one move, unless it promotes or can go on.
  if ((landings & (onward | last_rank(Us))) == 0) return moves + hops;
  auto tally = [&](const Effect&) { ++moves; };
  for (const Square from : squares_of(pawns & onward))
    for_each_longer_chain(board, lift({Us, Kind::Pawn}, from), tally);
  return moves;
}

template <Side Us>
HOPSCOPE_ON_PATH std::uint64_t count_knight_moves(const Board& board) {
  std::uint64_t steps = 0;
  KnightRoutes<Us> routes(board);
  for (const Square from : squares_of(board.pieces(Us, Kind::Knight))) {
    steps += count(plain_steps({Us, Kind::Knight}, from, board.occupied()));
    routes.add(from, board.occupied() ^ bit(from));
  }
  return steps + routes.count();
}

template <Side Us>
HOPSCOPE_ON_PATH std::uint64_t count_moves_of(const Board& board) {
  std::uint64_t moves = count_pawn_moves<Us>(board) + count_knight_moves<Us>(board);
  for (const Square king : squares_of(board.pieces(Us, Kind::King)))
    moves += count(castling_steps(board, Us, king));
  if (board.game() == Game::Chesskers) return moves + LineRoutes<Game::Chesskers, Us>(board).count();
  return moves + LineRoutes<Game::ChesskersClub, Us>(board).count();
}

// How many moves `for_each_move` would visit.
HOPSCOPE_ON_PATH inline std::uint64_t count_moves(const Board& board) {
  if (board.a_king_is_taken()) return 0;
  return board.side_to_move() == Side::First ? count_moves_of<Side::First>(board)
                                             : count_moves_of<Side::Second>(board);
}

}  // namespace hopscope::chesskers
