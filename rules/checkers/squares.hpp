// The numbers 1 to 32 that checkers gives to the dark squares.
#pragma once

#include <optional>
#include <string_view>

#include "rules/basics/text.hpp"
#include "rules/board/square.hpp"

namespace hopscope::checkers {

inline constexpr int numbered_squares = 32;
// What may stand between the squares of a move. Real files mix them up, so the choice decides nothing.
inline constexpr std::string_view square_separators = "-xX:";

// Numbers run from right to left along each row, starting at the first player's end.
constexpr int number_of(Square square) { return rank_of(square) * 4 + 4 - file_of(square) / 2; }

constexpr Square square_numbered(int number) {
  const int rank = (number - 1) / 4;
  return square_at((3 - (number - 1) % 4) * 2 + rank % 2, rank);
}

// A dark square by its number, or by its algebraic name in either case.
inline std::optional<Square> read_square(std::string_view name) {
  if (const auto number = text::whole_number(name)) {
    return *number >= 1 && *number <= numbered_squares ? std::optional(square_numbered(*number))
                                                       : std::nullopt;
  }
  const auto square = read_algebraic(text::lower(name));
  return square && is_dark(*square) ? square : std::nullopt;
}

}  // namespace hopscope::checkers
