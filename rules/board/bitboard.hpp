// Sets of squares, one bit a square.
#pragma once

#include <bit>
#include <cstdint>

#include "rules/board/square.hpp"

namespace hopscope {

using Bitboard = std::uint64_t;

inline constexpr Bitboard dark_squares = 0xaa55aa55aa55aa55;

constexpr Bitboard bit(Square square) { return Bitboard{1} << index(square); }
constexpr bool has(Bitboard set, Square square) { return ((set >> index(square)) & 1U) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }
constexpr Square lowest(Bitboard set) { return static_cast<Square>(std::countr_zero(set)); }
constexpr Square highest(Bitboard set) { return static_cast<Square>(63 - std::countl_zero(set)); }

constexpr Bitboard file_squares(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_squares(int rank) { return Bitboard{0xff} << (rank * board_size); }
constexpr Direction reversed(Direction direction) {
  return static_cast<Direction>((index(direction) + direction_count / 2) % direction_count);
}

// How much a step this way adds to the index of a square.
constexpr int stride(Direction direction) {
  return offset_of(direction).ranks * board_size + offset_of(direction).files;
}

// The neighbour of a square that is known to have one that way.
constexpr Square next_square(Square square, Direction direction) {
  return static_cast<Square>(static_cast<int>(square) + stride(direction));
}

// Every square moved one step; those that would leave the board are dropped.
template <Direction Toward>
constexpr Bitboard stepped(Bitboard set) {
  constexpr Offset offset = offset_of(Toward);
  constexpr int distance = stride(Toward);
  if constexpr (offset.files != 0) set &= ~file_squares(offset.files > 0 ? board_size - 1 : 0);
  if constexpr (distance > 0) {
    return set << distance;
  } else {
    return set >> -distance;
  }
}

// Every square moved one step on a board whose opposite edges are joined.
template <Direction Toward>
constexpr Bitboard rolled(Bitboard set) {
  constexpr Offset offset = offset_of(Toward);
  constexpr int distance = stride(Toward);
  constexpr Bitboard edge = offset.files == 0 ? 0 : file_squares(offset.files > 0 ? board_size - 1 : 0);
  return std::rotl(set & ~edge, distance) | std::rotl(set & edge, distance - offset.files * board_size);
}

// Walks the members of a set of bits in rising order: `for (const Square square : squares_of(set))`.
template <class Member>
class Members {
 public:
  constexpr explicit Members(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] constexpr Members begin() const { return *this; }
  [[nodiscard]] static constexpr Members end() { return Members(0); }
  constexpr Member operator*() const { return static_cast<Member>(std::countr_zero(bits_)); }
  constexpr void operator++() { bits_ &= bits_ - 1; }
  friend constexpr bool operator==(Members, Members) = default;

 private:
  std::uint64_t bits_;
};

constexpr Members<Square> squares_of(Bitboard set) { return Members<Square>(set); }
inline constexpr Members<Square> all_squares(~Bitboard{0});

}  // namespace hopscope
