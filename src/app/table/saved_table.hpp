// What is remembered of each game's table, and its file.
#pragma once

#include <vector>

#include "app/services/storage.hpp"
#include "app/table/table_game.hpp"

namespace hopscope::app {

inline constexpr int first_level = 3;

struct SavedTable {
  TableGame game;
  int level = first_level;
  std::vector<TableGame> unkept;  // games that have left the table, but could not be written yet
  bool is_saved = true;           // whether the last save went well
};

// With nothing saved, the board plays itself.
SavedTable load_table(Storage& storage, Game game);
// A game with moves goes among the kept games, and the table's own file says which it is.
void save_table(Storage& storage, SavedTable& table);

}  // namespace hopscope::app
