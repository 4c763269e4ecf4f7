// What a finished game did to the computer's level, and why, in words.
#pragma once

#include <string>

#include "app/table/table_game.hpp"

namespace hopscope::app {

// `level` is the adaptive level now. Empty where the level has nothing to do with the game, as between two
// people.
std::string level_report(const TableGame& game, int level);

}  // namespace hopscope::app
