// The FILE that a command reads its games from.
#pragma once

#include <cstddef>

#include "cli/command.hpp"
#include "rules/records/collection.hpp"

namespace hopscope::cli {

// FILE, --encoding, and --game for the games that do not say which they are.
std::vector<Parameter> with_game_file(std::vector<Parameter> parameters = {});

// Reads and checks the file. What was assumed about it as a whole is said on standard error.
Result<Collection> requested_collection(const Arguments& arguments, const Console& console);

// Says on standard error what was mended or assumed in one game.
void say_notes(const Collection& collection, std::size_t game, const Console& console);

}  // namespace hopscope::cli
