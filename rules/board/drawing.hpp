// An arrow or a square's mark that a person has drawn on the board.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/board/square.hpp"

namespace hopscope {

enum class Ink : std::uint8_t { Green, Red, Blue, Yellow };
inline constexpr std::array all_inks{Ink::Green, Ink::Red, Ink::Blue, Ink::Yellow};

struct Drawing {
  Ink ink{};
  Square from{};
  Square to{};  // the same square, for a mark
  // An arrow may go the other way round the torus.
  bool crosses_side_edge = false;
  bool crosses_end_edge = false;

  // The arrow that goes so far, as if the board went on past its edges. One that would go all the way round
  // is the shorter arrow to the same square.
  static constexpr Drawing reaching(Ink ink, Square from, Offset by) {
    by = {by.files % board_size, by.ranks % board_size};
    const Square to = wrapped(from, by);
    return {ink, from, to, (to - from).files != by.files, (to - from).ranks != by.ranks};
  }

  [[nodiscard]] constexpr bool is_arrow() const { return from != to; }
  [[nodiscard]] constexpr Offset reach() const {
    const auto along = [](int straight, bool crosses) {
      if (!crosses || straight == 0) return straight;
      return straight > 0 ? straight - board_size : straight + board_size;
    };
    return {along((to - from).files, crosses_side_edge), along((to - from).ranks, crosses_end_edge)};
  }

  friend constexpr bool operator==(const Drawing&, const Drawing&) = default;
};

// No two of them join the same squares.
using Drawings = std::vector<Drawing>;

}  // namespace hopscope
