// A move as a path of hops, and the route-free effect of a move that the search works with.
#pragma once

#include <optional>
#include <vector>

#include "rules/board/bitboard.hpp"
#include "rules/board/piece.hpp"

namespace hopscope {

// One capture. It takes all three squares to know it: a knight has two landings for each victim.
struct Hop {
  Square from{};
  Square over{};
  Square to{};

  // From the square hopped over to the landing square, as if the board went on past its edges.
  [[nodiscard]] constexpr Offset landing_offset() const { return offset_on_torus(over, to); }
  [[nodiscard]] constexpr bool crosses_side_edge() const {
    return landing_offset().files != (to - over).files;
  }
  [[nodiscard]] constexpr bool crosses_end_edge() const {
    return landing_offset().ranks != (to - over).ranks;
  }
  [[nodiscard]] constexpr bool wraps() const { return crosses_side_edge() || crosses_end_edge(); }

  friend constexpr bool operator==(Hop, Hop) = default;
};

// A step (no hops; castling is the king's step) or a chain of hops.
struct Move {
  Square from{};
  Square to{};
  std::vector<Hop> hops;
  std::optional<Kind> promotion;  // a pawn's choice; a man is kinged without one

  [[nodiscard]] bool is_step() const { return hops.empty(); }
  // How many stages there are to step through: a step is one.
  [[nodiscard]] int length() const { return is_step() ? 1 : static_cast<int>(hops.size()); }

  friend bool operator==(const Move&, const Move&) = default;
};

// What a move does to the board. Routes with one effect lead to one position.
struct Effect {
  Bitboard taken = 0;
  Square from{};
  Square to{};
  std::optional<Kind> promotion;

  friend constexpr bool operator==(const Effect&, const Effect&) = default;
};

}  // namespace hopscope
