// The two sides and their pieces. Colours are a matter of wording, not of rules.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/board/square.hpp"

namespace hopscope {

// The first player is Red in checkers and White in chesskers.
enum class Side : std::uint8_t { First, Second };
inline constexpr std::array both_sides{Side::First, Side::Second};

constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }
constexpr Side opponent(Side side) { return side == Side::First ? Side::Second : Side::First; }
// The sign of a step toward the opponent, in ranks.
constexpr int forward(Side side) { return side == Side::First ? 1 : -1; }
// Counts ranks from a side's own end: its rank 7 is where its men are kinged and its pawns promote.
constexpr int relative_rank(Side side, int rank) {
  return side == Side::First ? rank : board_size - 1 - rank;
}

enum class Kind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, Man, KingedMan };
inline constexpr int kind_count = 8;
inline constexpr std::array chess_kinds{Kind::Pawn, Kind::Knight, Kind::Bishop,
                                        Kind::Rook, Kind::Queen,  Kind::King};
inline constexpr std::array checkers_kinds{Kind::Man, Kind::KingedMan};
inline constexpr std::array promotion_kinds{Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight};

constexpr std::size_t index(Kind kind) { return static_cast<std::size_t>(kind); }

constexpr std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, kind_count> names{"pawn",  "knight", "bishop", "rook",
                                                           "queen", "king",   "man",    "king"};
  return names[index(kind)];
}

// Material as shown to a learner: the chesskers inventors' values, and in checkers one for each disc. A chess
// king is not counted.
constexpr int material_value(Kind kind) {
  constexpr std::array<int, kind_count> values{1, 7, 4, 4, 6, 0, 1, 2};
  return values[index(kind)];
}

struct Piece {
  Side side = Side::First;
  Kind kind = Kind::Pawn;

  friend constexpr bool operator==(Piece, Piece) = default;
};

// What stands on each square.
class Placement {
 public:
  constexpr std::optional<Piece>& operator[](Square square) { return squares_[index(square)]; }
  constexpr const std::optional<Piece>& operator[](Square square) const { return squares_[index(square)]; }

  // The material of `side` less that of its opponent.
  [[nodiscard]] constexpr int balance(Side side) const {
    int total = 0;
    for (const auto& piece : squares_) {
      if (piece) total += material_value(piece->kind) * (piece->side == side ? 1 : -1);
    }
    return total;
  }

  friend constexpr bool operator==(const Placement&, const Placement&) = default;

 private:
  std::array<std::optional<Piece>, square_count> squares_{};
};

}  // namespace hopscope
