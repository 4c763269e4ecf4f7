// The letters that stand for chess pieces, in FEN and in moves.
#pragma once

#include <optional>
#include <string_view>

#include "rules/basics/text.hpp"
#include "rules/board/piece.hpp"

namespace hopscope::chesskers {

inline constexpr std::string_view kind_letters = "PNBRQK";

constexpr char letter_of(Kind kind) { return kind_letters[index(kind)]; }
// As in a FEN: White's are in capitals.
constexpr char letter_of(Piece piece) {
  return piece.side == Side::First ? letter_of(piece.kind) : text::lower(letter_of(piece.kind));
}

constexpr std::optional<Kind> kind_with_letter(char upper_case_letter) {
  const std::size_t found = kind_letters.find(upper_case_letter);
  return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<Kind>(found));
}

}  // namespace hopscope::chesskers
