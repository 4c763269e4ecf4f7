// What is remembered of each game's table, and its file.
#pragma once

#include <vector>

#include "ai/levels.hpp"
#include "app/services/storage.hpp"
#include "app/table/table_game.hpp"

namespace hopscope::app {

struct SavedTable {
  TableGame game;
  ai::AdaptiveLevel computer;
  std::vector<TableGame> unkept;  // games that have left the table, but could not be written yet
  bool is_saved = true;           // whether the last save went well
};

// With nothing saved, the board plays itself.
SavedTable load_table(Storage& storage, Game game);
// A game with moves goes among the kept games, and the table's own file says which it is.
void save_table(Storage& storage, SavedTable& table);

}  // namespace hopscope::app
