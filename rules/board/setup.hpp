// A position as somebody describes it, in a FEN or an editor, before the rules have accepted it.
#pragma once

#include <optional>

#include "rules/board/bitboard.hpp"
#include "rules/board/piece.hpp"

namespace hopscope {

struct Setup {
  Placement pieces;
  Side side_to_move = Side::First;
  Bitboard castling_rooks = 0;  // the corners whose rooks may still castle
  std::optional<Square> en_passant;
  int quiet_plies = 0;
  int move_number = 1;

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace hopscope
