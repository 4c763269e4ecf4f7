// Chesskers steps, and whole moves built from steps and hops.
#pragma once

#include "rules/chesskers/hops.hpp"

namespace hopscope::chesskers {

// The empty squares along some lines, as far as the first piece on each.
inline Bitboard open_lines(Square from, Directions lines, Bitboard occupied) {
  Bitboard squares = 0;
  for_each_direction(lines, [&]<Direction Way>() { squares |= sight_along(from, Way, occupied); });
  return squares & ~occupied;
}

// Where some pawns can step to. No two of them can step to one square.
inline Bitboard steps_of_pawns(Side side, Bitboard pawns, Bitboard occupied) {
  const auto ahead = [&](Bitboard squares) {
    return (side == Side::First ? stepped<Direction::North>(squares) : stepped<Direction::South>(squares)) &
           ~occupied;
  };
  return ahead(pawns | (ahead(pawns) & rank_squares(relative_rank(side, 2))));
}

inline Bitboard pawn_steps(Side side, Square from, Bitboard occupied) {
  return steps_of_pawns(side, bit(from), occupied);
}

// Castling needs an unmoved king and rook with nothing between them. Attacks do not matter.
inline Bitboard castling_steps(const Board& board, Side side, Square king) {
  const Bitboard rooks = board.castling_rooks() & board.pieces(side);
  Bitboard squares = 0;
  for (const Direction direction : {Direction::East, Direction::West}) {
    if ((first_along(king, direction, board.occupied()) & rooks) != 0) {
      squares |= bit(wrapped(king, {2 * offset_of(direction).files, 0}));
    }
  }
  return squares;
}

// Where a piece can go without capturing, among the pieces on `occupied`.
inline Bitboard plain_steps(Piece piece, Square from, Bitboard occupied) {
  switch (piece.kind) {
    case Kind::Pawn: return pawn_steps(piece.side, from, occupied);
    case Kind::Knight: return reach(from).knight & ~occupied;
    case Kind::King: return reach(from).king & ~occupied;
    default: return open_lines(from, lines_of(piece), occupied);
  }
}

inline Bitboard step_targets(const Board& board, Piece piece, Square from) {
  const Bitboard targets = plain_steps(piece, from, board.occupied());
  return piece.kind == Kind::King ? targets | castling_steps(board, piece.side, from) : targets;
}

// Calls `visit(piece, square)` for each of the mover's pieces in a set. Once a king is taken there are none.
template <class Visit>
void for_each_mover(const Board& board, Bitboard among, Visit visit) {
  if (board.a_king_is_taken()) return;
#pragma GCC unroll 6
  for (const Kind kind : chess_kinds) {
    const Piece piece{board.side_to_move(), kind};
    for (const Square from : squares_of(board.pieces(piece.side, kind) & among)) visit(piece, from);
  }
}

template <class Visit>
void for_each_mover(const Board& board, Visit visit) {
  for_each_mover(board, board.occupied(), visit);
}

// Calls `visit(hopper)` with each piece lifted in turn, but for the pawns that have no hop.
template <class Visit>
void for_each_hopper(const Board& board, Visit visit) {
  for_each_mover(board, hopping_pawns(board) | ~board.pieces(Kind::Pawn),
                 [&](Piece piece, Square from) { visit(lift(piece, from)); });
}

// Calls `visit(effect)` once, or once for each choice of a promotion.
template <class Visit>
void for_each_choice(Effect effect, bool promotes, Visit& visit) {
  if (!promotes) return visit(effect);
  for (const Kind kind : promotion_kinds) {
    effect.promotion = kind;
    visit(effect);
  }
}

template <class Visit>
void for_each_step(const Board& board, Visit visit) {
  for_each_mover(board, [&](Piece piece, Square from) {
    for (const Square to : squares_of(step_targets(board, piece, from))) {
      for_each_choice({.from = from, .to = to}, promotes_on(piece, to), visit);
    }
  });
}

template <class Visit>
[[gnu::noinline]] void for_each_longer_chain(const Board& board, Hopper hopper, Visit& visit);

// Calls `visit(effect)` for each route onward. A chain may stop after any hop, so every prefix is a move.
template <class Visit>
void for_each_chain(const Board& board, const Hopper& hopper, Visit& visit) {
  for_each_hop(board, hopper, [&](const Hopper& next) {
    for_each_choice(next.effect(), next.promotes(), visit);
    if (can_go_on(board, next)) for_each_longer_chain(board, next, visit);
  });
}

// The one call in the recursion, so that all the rest is inlined.
template <class Visit>
[[gnu::noinline, gnu::flatten]] void for_each_longer_chain(const Board& board, Hopper hopper, Visit& visit) {
  for_each_chain(board, hopper, visit);
}

// Calls `visit(effect)` for each legal move, once a route. There can be hundreds of millions.
template <class Visit>
void for_each_move(const Board& board, Visit visit) {
  for_each_step(board, visit);
  for_each_hopper(board, [&](const Hopper& hopper) { for_each_chain(board, hopper, visit); });
}

}  // namespace hopscope::chesskers
