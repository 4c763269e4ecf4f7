// A chesskers position as a small value: bitboards by side and by kind, with the rights that chess FEN
// records.
#pragma once

#include <array>
#include <optional>

#include "rules/basics/fault.hpp"
#include "rules/board/game.hpp"
#include "rules/board/move.hpp"
#include "rules/board/setup.hpp"
#include "rules/board/zobrist.hpp"

namespace hopscope::chesskers {

constexpr Square king_home(Side side) { return square_at(4, relative_rank(side, 0)); }

// The rook's part in castling, given the square that the king steps to.
constexpr Effect castling_rook_step(Square king_to) {
  const bool kingside = file_of(king_to) > board_size / 2;
  return {.from = square_at(kingside ? 7 : 0, rank_of(king_to)),
          .to = square_at(kingside ? 5 : 3, rank_of(king_to))};
}

class Board {
 public:
  static Result<Board> from_setup(Game game, const Setup& setup);
  // These two make a board without checking it, for those that need millions.
  static Board empty(Game game, Side to_move) {
    Board board;
    board.game_ = game;
    return to_move == Side::First ? board : board.after_pass();
  }
  void place(Piece piece, Bitboard squares) {
    for (const Square square : squares_of(squares)) toggle(piece, square);
  }

  [[nodiscard]] Game game() const { return game_; }
  [[nodiscard]] Side side_to_move() const { return side_to_move_; }
  [[nodiscard]] PositionKey key() const { return key_; }
  [[nodiscard]] int quiet_plies() const { return quiet_plies_; }
  [[nodiscard]] Bitboard castling_rooks() const { return castling_rooks_; }
  // Set only while a pawn really can take en passant.
  [[nodiscard]] std::optional<Square> en_passant() const { return en_passant_; }

  [[nodiscard]] Bitboard pieces(Side side) const { return sides_[index(side)]; }
  [[nodiscard]] Bitboard pieces(Kind kind) const { return kinds_[index(kind)]; }
  [[nodiscard]] Bitboard pieces(Side side, Kind kind) const { return pieces(side) & pieces(kind); }
  [[nodiscard]] Bitboard occupied() const { return sides_[0] | sides_[1]; }

  // Exactly one king stands. With none at all, the position is a practice diagram.
  [[nodiscard]] bool a_king_is_taken() const {
    const Bitboard kings = pieces(Kind::King);
    return kings != 0 && (kings & (kings - 1)) == 0;
  }

  // The piece on an occupied square.
  [[nodiscard]] Piece piece_on(Square square) const {
    // Each kind lies in the sets for the binary digits of its number.
    using enum Kind;
    const auto digit = [&](Bitboard set) { return (set >> index(square)) & 1U; };
    const std::size_t kind = digit(pieces(Knight) | pieces(Rook) | pieces(King)) |
                             digit(pieces(Bishop) | pieces(Rook)) << 1U |
                             digit(pieces(Queen) | pieces(King)) << 2U;
    return {has(sides_[0], square) ? Side::First : Side::Second, static_cast<Kind>(kind)};
  }
  [[nodiscard]] std::optional<Piece> at(Square square) const {
    return has(occupied(), square) ? std::optional(piece_on(square)) : std::nullopt;
  }

  [[nodiscard]] bool is_castling(const Effect& effect) const {
    const int files = (effect.to - effect.from).files;
    return effect.taken == 0 && has(pieces(Kind::King), effect.from) && (files == 2 || files == -2);
  }

  [[nodiscard]] Board after(const Effect& effect) const;
  // The same pieces with the other side to move: no legal move, but the way to ask what is threatened.
  [[nodiscard]] Board after_pass() const;

 private:
  void toggle(Piece piece, Square square) {
    sides_[index(piece.side)] ^= bit(square);
    kinds_[index(piece.kind)] ^= bit(square);
    key_ ^= zobrist::of(piece, square);
  }
  void toggle_castling(Bitboard rooks);
  void offer_en_passant(Square passed);

  std::array<Bitboard, 2> sides_{};
  std::array<Bitboard, chess_kinds.size()> kinds_{};
  Bitboard castling_rooks_ = 0;
  PositionKey key_ = 0;
  int quiet_plies_ = 0;
  std::optional<Square> en_passant_;
  Side side_to_move_ = Side::First;
  Game game_ = Game::Chesskers;
};

}  // namespace hopscope::chesskers
