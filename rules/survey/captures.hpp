// Which pieces the side to move can take, and the shortest chain that takes each.
#pragma once

#include <map>

#include "rules/play/position.hpp"
#include "rules/survey/effort.hpp"

namespace hopscope::survey {

struct Captures {
  std::map<Square, Move> chains;  // a whole legal move for each piece that can be taken
  bool complete = true;           // otherwise there may be more pieces, or shorter chains
};

// Looks for the pieces on `targets`, short chains first. It holds 40 MiB at most.
Captures find_captures(const Position& position, Bitboard targets, const Effort& effort = {});

}  // namespace hopscope::survey
