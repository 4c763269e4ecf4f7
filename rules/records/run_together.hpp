// Splits games that have no tags or results between them: bare lists of moves, one a line or with a star
// after each.
#pragma once

#include <cstddef>
#include <vector>

#include "rules/records/game_text.hpp"

namespace hopscope {

// Where in the text each game after the first starts. Nothing unless every part is legal from the starting
// position.
std::vector<std::size_t> games_run_together(const GameText& text, Game game, bool whole_is_legal);

}  // namespace hopscope
