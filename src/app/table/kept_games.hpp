// Every game that has been played at a table. Each has a file of its own, so a move costs the same however
// many there are.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/services/calendar.hpp"
#include "app/services/storage.hpp"
#include "app/table/table_game.hpp"

namespace hopscope::app {

struct KeptId {
  Game rules = Game::Checkers;
  std::int64_t number = 0;  // microseconds from 1970 to when it was first kept

  // Unlike its file's date, this survives a backup.
  [[nodiscard]] Date begun() const { return Date(std::chrono::seconds(number / 1'000'000)); }

  friend bool operator==(KeptId, KeptId) = default;
};

struct KeptEntry {
  KeptId id;
  std::int64_t played_ns = 0;  // from 1970 to when it was last saved
};

// The level is saved with the game, so that a result and its change of level are saved together or not at
// all.
struct KeptGame {
  TableGame game;
  int level = 0;
};

// Held while any game or table is written.
inline StoredFile tables_lock() { return {.name = "tables.lock"}; }

// The one played last comes first. No game is read.
std::vector<KeptEntry> list_kept_games(const Storage& storage);
std::optional<KeptGame> load_kept_game(Storage& storage, KeptId id);
// Saves the game under its number, or gives it another if it has none or if that would undo what another
// window has saved. Returns whether it was written. The caller holds the storage's lock.
bool keep_game(Storage& storage, TableGame& game, int level);
// Keeps each game of `from` that `to` lacks, or has less of. The caller holds the lock.
void copy_kept_games(Storage& from, Storage& to);
void erase_kept_game(Storage& storage, KeptId id);

}  // namespace hopscope::app
