// The 64 squares that both games are played on, and the directions between them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hopscope {

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;

// a1 is 0, b1 is 1 and h8 is 63. The first player sits behind rank 1.
enum class Square : std::uint8_t {};

constexpr Square square_at(int file, int rank) { return static_cast<Square>(rank * board_size + file); }
constexpr std::size_t index(Square square) { return static_cast<std::size_t>(square); }
constexpr int file_of(Square square) { return static_cast<int>(square) % board_size; }
constexpr int rank_of(Square square) { return static_cast<int>(square) / board_size; }
constexpr bool is_dark(Square square) { return (file_of(square) + rank_of(square)) % 2 == 0; }
constexpr bool on_board(int file, int rank) {
  return file >= 0 && file < board_size && rank >= 0 && rank < board_size;
}

struct Offset {
  int files = 0;
  int ranks = 0;

  friend constexpr bool operator==(Offset, Offset) = default;
};

constexpr Offset operator-(Square to, Square from) {
  return {file_of(to) - file_of(from), rank_of(to) - rank_of(from)};
}

constexpr bool is_diagonal_step(Offset offset) {
  return (offset.files == 1 || offset.files == -1) && (offset.ranks == 1 || offset.ranks == -1);
}

// The square that far away, if the board reaches it.
constexpr std::optional<Square> shifted(Square square, Offset by) {
  const int file = file_of(square) + by.files;
  const int rank = rank_of(square) + by.ranks;
  return on_board(file, rank) ? std::optional(square_at(file, rank)) : std::nullopt;
}

// The square that far away on a board whose opposite edges are joined.
constexpr Square wrapped(Square square, Offset by) {
  return square_at((file_of(square) + by.files + board_size) % board_size,
                   (rank_of(square) + by.ranks + board_size) % board_size);
}

// The shortest way from one square to another on a board whose opposite edges are joined.
constexpr Offset offset_on_torus(Square from, Square to) {
  const auto shortest = [](int d) { return (d + board_size + board_size / 2) % board_size - board_size / 2; };
  return {shortest((to - from).files), shortest((to - from).ranks)};
}

// North is toward rank 8. The first four lead to higher squares.
enum class Direction : std::uint8_t { East, NorthWest, North, NorthEast, West, SouthEast, South, SouthWest };
inline constexpr int direction_count = 8;

constexpr std::size_t index(Direction direction) { return static_cast<std::size_t>(direction); }

constexpr Offset offset_of(Direction direction) {
  constexpr std::array<Offset, direction_count> offsets{
      {{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  return offsets[index(direction)];
}

// The rank, file or diagonal that leads from one square to another, if any does.
constexpr std::optional<Direction> direction_between(Square from, Square to) {
  const Offset d = to - from;
  if (d.files != 0 && d.ranks != 0 && d.files != d.ranks && d.files != -d.ranks) return std::nullopt;
  const auto sign = [](int n) { return static_cast<int>(n > 0) - static_cast<int>(n < 0); };
  for (int i = 0; i < direction_count; ++i) {
    const auto direction = static_cast<Direction>(i);
    if (offset_of(direction) == Offset{sign(d.files), sign(d.ranks)}) return direction;
  }
  return std::nullopt;
}

constexpr char file_letter(int file) { return static_cast<char>('a' + file); }
constexpr char rank_digit(int rank) { return static_cast<char>('1' + rank); }

inline std::string algebraic(Square square) {
  return {file_letter(file_of(square)), rank_digit(rank_of(square))};
}

constexpr std::optional<Square> read_algebraic(std::string_view name) {
  if (name.size() != 2 || !on_board(name[0] - 'a', name[1] - '1')) return std::nullopt;
  return square_at(name[0] - 'a', name[1] - '1');
}

}  // namespace hopscope
