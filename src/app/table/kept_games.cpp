#include "app/table/kept_games.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/table/game_json.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

constexpr const char* kept_games_folder = "games";

std::string kept_file_name(KeptId id) { return fmt::format("{}-{}.json", facts(id.rules).id, id.number); }

StoredFile kept_game_file(KeptId id) {
  return {.name = fmt::format("{}/{}", kept_games_folder, kept_file_name(id)), .version = 1};
}

std::optional<KeptId> kept_id_in(std::string_view name) {
  const std::string_view end = name.substr(name.rfind('-') + 1);
  const std::int64_t number = text::integer(end.substr(0, end.find('.'))).value_or(0);
  for (const Game rules : all_games) {
    if (name == kept_file_name({rules, number})) return KeptId{rules, number};
  }
  return std::nullopt;
}

std::int64_t unused_kept_number(const Storage& storage, Game rules) {
  std::int64_t number = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
  while (storage.exists(kept_game_file({rules, number}))) ++number;
  return number;
}

// Whether `later` has every move of `earlier`, and its result.
bool carries_on(const TableGame& later, const TableGame& earlier) {
  const int plies = earlier.history.plies();
  if (plies > later.history.plies() || later.history.first(plies) != earlier.history) return false;
  return !earlier.declared || (plies == later.history.plies() && later.declared &&
                               later.declared->winner == earlier.declared->winner);
}

}  // namespace

std::vector<KeptEntry> list_kept_games(const Storage& storage) {
  std::vector<KeptEntry> entries;
  for (const FolderEntry& file : storage.list({.name = kept_games_folder})) {
    if (const auto id = kept_id_in(file.name)) entries.push_back({*id, file.modified_ns});
  }
  std::ranges::sort(entries, std::greater(),
                    [](const KeptEntry& entry) { return std::pair(entry.played_ns, entry.id.number); });
  return entries;
}

std::optional<KeptGame> load_kept_game(Storage& storage, KeptId id) {
  std::optional<KeptGame> kept;
  storage.load(kept_game_file(id), [&](const nlohmann::json& content) -> Result<void> {
    const auto level = level_from_json(content);
    if (!level) return fail(level.error());
    auto game = game_from_json(content, id.rules);
    if (!game) return fail(game.error());
    game->kept_as = id.number;
    kept = KeptGame{std::move(*game), *level};
    return {};
  });
  return kept;
}

bool keep_game(Storage& storage, TableGame& game, int level) {
  const Game rules = game.history.game();
  const auto found = game.kept_as ? load_kept_game(storage, {rules, *game.kept_as}) : std::nullopt;
  if (!game.kept_as || (found && !carries_on(game, found->game)))
    game.kept_as = unused_kept_number(storage, rules);
  nlohmann::json content = game_to_json(game);
  content["level"] = level;
  return storage.save(kept_game_file({rules, *game.kept_as}), std::move(content));
}

void copy_kept_games(Storage& from, Storage& to) {
  for (const KeptEntry& entry : list_kept_games(from)) {
    auto theirs = load_kept_game(from, entry.id);
    const auto ours = load_kept_game(to, entry.id);
    if (!theirs || (ours && carries_on(ours->game, theirs->game))) continue;
    theirs->game.engines = {};
    keep_game(to, theirs->game, theirs->level);
  }
}

void erase_kept_game(Storage& storage, KeptId id) { storage.erase(kept_game_file(id)); }

}  // namespace hopscope::app
