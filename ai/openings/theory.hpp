// What deep searches have found in the first moves of chesskers. It is read from the tables of
// docs/chesskers-theory.md, so each figure is kept in one place.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/history.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {

struct MeasuredMove {
  Move move;
  std::string_view score;  // in pawns for the mover, as the page has it; empty if the move loses the king
  int rank = 0;            // among all the legal moves; 0 where only the losing ones are listed
  std::vector<Move> refutation;
};

// In the page's order. Empty for a position that it does not cover.
std::span<const MeasuredMove> measured_moves(const Position& position);

// What was measured of the move that led to the line's last position, in a sentence. Empty if nothing was.
std::string theory_of_last_move(const History& line, Notation notation);

}  // namespace hopscope::ai
