// The FILE that a command reads its games from.
#pragma once

#include <cstddef>

#include "cli/flags/options.hpp"
#include "rules/records/collection.hpp"

namespace hopscope::cli {

struct GameFileFlags {
  std::string path;
  std::optional<Game> game;  // for the games that do not name their own
  std::string encoding;
};

void add_game_file(CLI::App& command, GameFileFlags& flags);

// Reads and checks the file, and reports on standard error what had to be assumed about it.
Result<Collection> requested_collection(const GameFileFlags& flags, const Console& console);

// Reports on standard error what was corrected or assumed in one game.
void say_notes(const Collection& collection, std::size_t game, const Console& console);

}  // namespace hopscope::cli
