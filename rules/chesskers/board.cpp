#include "rules/chesskers/board.hpp"

#include <fmt/core.h>

#include "rules/chesskers/geometry.hpp"

namespace hopscope::chesskers {
namespace {

Result<void> check_army(const Board& board, Side side) {
  constexpr int most_pieces = 16;
  const std::string owner = fmt::format("{}'s pieces", facts(board.game()).side_names[index(side)]);
  if (const int kings = count(board.pieces(side, Kind::King)); kings > 1) {
    return fail(owner, fmt::format("there are {} kings, and a side has at most one", kings));
  }
  if (const int pieces = count(board.pieces(side)); pieces > most_pieces) {
    return fail(owner, fmt::format("there are {}, and a side has at most {}", pieces, most_pieces));
  }
  for (const Square square : squares_of(board.pieces(side, Kind::Pawn))) {
    if (on_last_rank(side, square)) return fail(algebraic(square), "a pawn cannot stay on its last rank");
  }
  return {};
}

Result<void> check_castling(const Board& board, Square corner) {
  const Side side = rank_of(corner) == 0 ? Side::First : Side::Second;
  const bool is_corner = file_of(corner) % 7 == 0 && rank_of(corner) % 7 == 0;
  if (is_corner && board.at(corner) == Piece{side, Kind::Rook} &&
      board.at(king_home(side)) == Piece{side, Kind::King}) {
    return {};
  }
  return fail("castling rights", fmt::format("this castling needs {}'s king on {} and rook on {}",
                                             facts(board.game()).side_names[index(side)],
                                             algebraic(king_home(side)), algebraic(corner)));
}

Result<void> check_en_passant(const Board& board, Square passed) {
  const Side stepper = opponent(board.side_to_move());
  const int file = file_of(passed);
  const auto own_square = [&](int rank) { return square_at(file, relative_rank(stepper, rank)); };
  if (passed == own_square(2) && !board.at(own_square(1)) && !board.at(passed) &&
      board.at(own_square(3)) == Piece{stepper, Kind::Pawn}) {
    return {};
  }
  return fail("en passant square",
              fmt::format("no pawn of {}'s can just have stepped over {}",
                          facts(board.game()).side_names[index(stepper)], algebraic(passed)));
}

}  // namespace

Result<Board> Board::from_setup(Game game, const Setup& setup) {
  Board board = empty(game, setup.side_to_move);
  board.quiet_plies_ = setup.quiet_plies;
  for (const Square square : all_squares) {
    const auto& piece = setup.pieces[square];
    if (!piece) continue;
    if (piece->kind > Kind::King) return fail(algebraic(square), "chesskers has only chess pieces");
    board.toggle(*piece, square);
  }
  for (const Side side : both_sides) {
    if (const auto checked = check_army(board, side); !checked) return fail(checked.error());
  }
  for (const Square corner : squares_of(setup.castling_rooks)) {
    if (const auto checked = check_castling(board, corner); !checked) return fail(checked.error());
  }
  board.toggle_castling(setup.castling_rooks);
  if (setup.en_passant) {
    if (const auto checked = check_en_passant(board, *setup.en_passant); !checked)
      return fail(checked.error());
    board.offer_en_passant(*setup.en_passant);
  }
  return board;
}

Board Board::after(const Effect& effect) const {
  const Piece mover = piece_on(effect.from);
  Board next = after_pass();
  for (const Square victim : squares_of(effect.taken)) next.toggle(piece_on(victim), victim);
  next.toggle(mover, effect.from);
  next.toggle({mover.side, effect.promotion.value_or(mover.kind)}, effect.to);
  if (is_castling(effect)) {
    const Effect rook = castling_rook_step(effect.to);
    next.toggle({mover.side, Kind::Rook}, rook.from);
    next.toggle({mover.side, Kind::Rook}, rook.to);
  }

  // A rook or king that moves or is taken takes its rights with it, even if it hops back home.
  Bitboard disturbed = effect.taken | bit(effect.from);
  for (const Side side : both_sides) {
    if (has(disturbed, king_home(side))) disturbed |= rank_squares(relative_rank(side, 0));
  }
  next.toggle_castling(castling_rooks_ & disturbed);

  const bool pawn_step = mover.kind == Kind::Pawn && effect.taken == 0;
  if (pawn_step && (effect.to - effect.from).ranks == 2 * forward(mover.side)) {
    next.offer_en_passant(wrapped(effect.from, {0, forward(mover.side)}));
  }
  next.quiet_plies_ = pawn_step || effect.taken != 0 ? 0 : quiet_plies_ + 1;
  return next;
}

Board Board::after_pass() const {
  Board next = *this;
  next.side_to_move_ = opponent(side_to_move_);
  next.key_ ^= zobrist::keys.second_to_move;
  if (en_passant_) next.key_ ^= zobrist::keys.en_passant[index(*en_passant_)];
  next.en_passant_.reset();
  return next;
}

void Board::toggle_castling(Bitboard rooks) {
  castling_rooks_ ^= rooks;
  for (const Square corner : squares_of(rooks)) key_ ^= zobrist::keys.castling_rook[index(corner)];
}

// The square counts, in the FEN and for repetition, only if some pawn can hop over it and land.
void Board::offer_en_passant(Square passed) {
  if (a_king_is_taken()) return;
  for (const Direction direction : directions_of(forward_diagonals(side_to_move_))) {
    const Offset way = offset_of(direction);
    const auto taker = shifted(passed, {-way.files, -way.ranks});
    if (taker && has(pieces(side_to_move_, Kind::Pawn), *taker) && !has(occupied(), wrapped(passed, way))) {
      en_passant_ = passed;
      key_ ^= zobrist::keys.en_passant[index(passed)];
      return;
    }
  }
}

}  // namespace hopscope::chesskers
