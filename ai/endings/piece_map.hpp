// The result of an ending with one of its pieces on each square in turn.
#pragma once

#include <map>

#include "ai/endings/solution.hpp"

namespace hopscope::ai::endings {

// Each proof is for the piece's owner.
using PieceMap = std::map<Square, Proof>;

// The count of quiet plies stays as it is. A square where the piece could not stand is left out.
PieceMap map_of_piece(const Lookup& lookup, const History& history, Square piece, Side to_move);

}  // namespace hopscope::ai::endings
