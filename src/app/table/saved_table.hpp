// What is remembered of each game's table, and its file.
#pragma once

#include <optional>

#include "app/services/storage.hpp"
#include "app/table/table_game.hpp"

namespace hopscope::app {

inline constexpr int first_level = 3;

// The level shares a file with the game, so that a result and the change of level are saved together or not
// at all.
struct SavedTable {
  TableGame game;
  std::optional<TableGame> previous;  // an unfinished game that a new one replaced
  int level = first_level;
  std::optional<History> last_seen;  // the file's game, when this window last read or wrote it
};

// With nothing saved, the board plays itself.
SavedTable load_table(Storage& storage, Game game);
// Returns whether the file was written.
bool save_table(Storage& storage, const SavedTable& table);
// The same, but an unfinished game that another window has saved in the meantime becomes the previous game.
void save_shared_table(Storage& storage, SavedTable& table);

}  // namespace hopscope::app
