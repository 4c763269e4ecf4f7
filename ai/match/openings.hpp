// Where the games of a match start. The engine never consults these: they only keep its games apart.
#pragma once

#include <cstdint>

#include "rules/history.hpp"

namespace hopscope::ai {

// In checkers the 156 three-move ballots, in an order that the seed shuffles. After those, and in chesskers,
// random steps that leave the game roughly level.
History match_opening(Game game, std::uint64_t seed, int number);

}  // namespace hopscope::ai
