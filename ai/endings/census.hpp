// What a table holds, in a few figures.
#pragma once

#include <cstdint>
#include <optional>

#include "ai/endings/table.hpp"

namespace hopscope::ai::endings {

// For the side to move, with the draw rules set aside.
struct Census {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t wins_at_once = 0;   // in one ply
  std::uint64_t wins_too_slow = 0;  // for the quiet-ply rule, even with no quiet ply played
  int longest_win = 0;              // in plies
  std::optional<Position> longest;  // a position that has it
};

Census census_of(const Table& table);

}  // namespace hopscope::ai::endings
