// Where the games of a match start. The engine never consults these: they only keep its games apart.
#pragma once

#include <cstdint>

#include "rules/history.hpp"

namespace hopscope::ai {

// Random steps that leave the game roughly level: six in checkers, and four in chesskers.
History random_opening(Game game, std::uint64_t seed, int number);
// In checkers the 156 three-move ballots, in an order that the seed shuffles. After those, and in chesskers,
// random openings.
History match_opening(Game game, std::uint64_t seed, int number);

}  // namespace hopscope::ai
