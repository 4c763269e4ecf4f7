// A checkers position as a small value: four bitboards, the side to move, a key and the quiet-ply count.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/basics/fault.hpp"
#include "rules/board/game.hpp"
#include "rules/board/move.hpp"
#include "rules/board/setup.hpp"
#include "rules/board/zobrist.hpp"

namespace hopscope::checkers {

constexpr Bitboard far_row(Side side) { return rank_squares(relative_rank(side, board_size - 1)); }

class Board {
 public:
  // An unkinged man on its far row is taken as a king, and `notes` says so.
  static Result<Board> from_setup(const Setup& setup, std::vector<std::string>& notes);
  // These two make a board without checking it, for those that need millions.
  static Board empty(Game /*game*/, Side to_move) {
    return to_move == Side::First ? Board() : Board().after_pass();
  }
  void place(Piece piece, Bitboard squares) {
    Army& army = piece.side == side_to_move_ ? moving_ : waiting_;
    army.pieces |= squares;
    if (piece.kind == Kind::KingedMan) army.kings |= squares;
    for (const Square square : squares_of(squares)) key_ ^= zobrist::of(piece, square);
  }

  [[nodiscard]] static constexpr Game game() { return Game::Checkers; }
  [[nodiscard]] Side side_to_move() const { return side_to_move_; }
  [[nodiscard]] PositionKey key() const { return key_; }
  [[nodiscard]] int quiet_plies() const { return quiet_plies_; }

  [[nodiscard]] Bitboard pieces(Side side) const {
    return side == side_to_move_ ? moving_.pieces : waiting_.pieces;
  }
  [[nodiscard]] Bitboard kings(Side side) const {
    return side == side_to_move_ ? moving_.kings : waiting_.kings;
  }
  [[nodiscard]] Bitboard pieces(Side side, Kind kind) const {
    return kind == Kind::KingedMan ? kings(side) : pieces(side) ^ kings(side);
  }
  [[nodiscard]] Bitboard kings() const { return moving_.kings | waiting_.kings; }
  [[nodiscard]] Bitboard occupied() const { return moving_.pieces | waiting_.pieces; }

  [[nodiscard]] Kind kind_at(Square square) const {
    return has(kings(), square) ? Kind::KingedMan : Kind::Man;
  }
  [[nodiscard]] std::optional<Piece> at(Square square) const {
    if (!has(occupied(), square)) return std::nullopt;
    return Piece{has(moving_.pieces, square) ? side_to_move_ : opponent(side_to_move_), kind_at(square)};
  }

  [[nodiscard]] Board after(const Effect& effect) const {
    const Side us = side_to_move_;
    const Side them = opponent(us);
    const Kind lifted = has(moving_.kings, effect.from) ? Kind::KingedMan : Kind::Man;
    const bool ends_as_king = lifted == Kind::KingedMan || has(far_row(us), effect.to);
    const Kind placed = ends_as_king ? Kind::KingedMan : Kind::Man;

    Board next = *this;
    next.key_ ^= zobrist::of({us, lifted}, effect.from) ^ zobrist::of({us, placed}, effect.to) ^
                 zobrist::keys.second_to_move;
    for (const Square victim : squares_of(effect.taken))
      next.key_ ^= zobrist::of({them, kind_at(victim)}, victim);
    next.moving_ = {.pieces = waiting_.pieces ^ effect.taken, .kings = waiting_.kings & ~effect.taken};
    next.waiting_ = {.pieces = moving_.pieces ^ bit(effect.from) ^ bit(effect.to),
                     .kings = (moving_.kings & ~bit(effect.from)) | (ends_as_king ? bit(effect.to) : 0)};
    // A quiet ply is a king's step.
    next.quiet_plies_ = lifted == Kind::KingedMan && effect.taken == 0 ? quiet_plies_ + 1 : 0;
    next.side_to_move_ = them;
    return next;
  }

  // The same pieces with the other side to move: no legal move, but the way to ask what is threatened.
  [[nodiscard]] Board after_pass() const {
    Board next = *this;
    std::swap(next.moving_, next.waiting_);
    next.side_to_move_ = opponent(side_to_move_);
    next.key_ ^= zobrist::keys.second_to_move;
    return next;
  }

 private:
  struct Army {
    Bitboard pieces = 0;
    Bitboard kings = 0;
  };

  // Stored as mover and opponent, not by colour, so that the generator needs no indexing.
  Army moving_;
  Army waiting_;
  PositionKey key_ = 0;
  int quiet_plies_ = 0;
  Side side_to_move_ = Side::First;
};

}  // namespace hopscope::checkers
