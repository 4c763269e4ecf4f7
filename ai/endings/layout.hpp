// The numbering of all the positions of one material.
//
// Like pieces form a group, and a position's number has one digit for each group, which says how that group
// is placed. Groups do not look at one another, so some numbers put two pieces on a square and stand for
// nothing. The men's or pawns' digits come first, so the positions that quiet moves connect lie together, in
// a *slice*.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ai/endings/material.hpp"

namespace hopscope::ai::endings {

using Number = std::uint32_t;

class Layout {
 public:
  // As seen with the first player to move.
  struct Group {
    Piece piece;
    std::vector<Bitboard> placings;
    // What the group's lowest piece, its second lowest and so on add to the number, on each square.
    std::vector<std::array<Number, square_count>> terms;

    [[nodiscard]] Side side(Side to_move) const {
      return piece.side == Side::First ? to_move : opponent(to_move);
    }
    // What the group adds to the number. With the second player to move, the board is read turned round.
    [[nodiscard]] Number term(Bitboard squares, Side to_move) const {
      Number sum = 0;
      for (const auto& of_square : terms) {
        const Square next = to_move == Side::First ? lowest(squares) : highest(squares);
        sum += of_square[to_move == Side::First ? index(next) : square_count - 1 - index(next)];
        squares ^= bit(next);
      }
      return sum;
    }
  };

  explicit Layout(const Material& material);
  // Far cheaper than making the layout.
  static std::uint64_t size_of(const Material& material);

  [[nodiscard]] const Material& material() const { return material_; }
  [[nodiscard]] Number size() const { return size_; }
  [[nodiscard]] Number slice_size() const { return slice_size_; }
  // The groups whose steps are quiet, and the others.
  [[nodiscard]] std::span<const Group> free_groups() const { return std::span(groups_).first(free_groups_); }
  [[nodiscard]] std::span<const Group> advancing_groups() const {
    return std::span(groups_).subspan(free_groups_);
  }

  template <class Board>
  [[nodiscard]] Number number_of(const Board& board) const {
    return sum_of_terms(groups_, board);
  }
  // The first number of a board's slice.
  template <class Board>
  [[nodiscard]] Number slice_of(const Board& board) const {
    return sum_of_terms(advancing_groups(), board);
  }

  // Adds some groups to a board, placed as the digits of `digits` say. Returns whether their squares were
  // free.
  template <class Board>
  static bool place(std::span<const Group> groups, Number digits, Board& board) {
    for (const Group& group : groups) {
      const auto base = static_cast<Number>(group.placings.size());
      const Bitboard squares = group.placings[digits % base];
      if ((squares & board.occupied()) != 0) return false;
      board.place(group.piece, squares);
      digits /= base;
    }
    return true;
  }

  // With the first player to move; nothing if the number stands for no position.
  template <class Board>
  [[nodiscard]] std::optional<Board> board_numbered(Number number) const {
    Board board = Board::empty(material_.game, Side::First);
    return place(groups_, number, board) ? std::optional(board) : std::nullopt;
  }
  [[nodiscard]] std::optional<Position> position_numbered(Number number) const;

 private:
  template <class Board>
  static Number sum_of_terms(std::span<const Group> groups, const Board& board) {
    const Side to_move = board.side_to_move();
    Number sum = 0;
    for (const Group& group : groups)
      sum += group.term(board.pieces(group.side(to_move), group.piece.kind), to_move);
    return sum;
  }

  Material material_;
  std::vector<Group> groups_;  // from the last digit to the first
  std::size_t free_groups_ = 0;
  Number slice_size_ = 1;
  Number size_ = 1;
};

}  // namespace hopscope::ai::endings
