#include "app/table/saved_table.hpp"

#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/services/old_levels.hpp"
#include "app/table/game_json.hpp"
#include "app/table/kept_games.hpp"

namespace hopscope::app {
namespace {

StoredFile table_file(Game game) {
  return {.name = fmt::format("table-{}.json", facts(game).id), .version = 2};
}

// The file may hold games with moves itself, as `game` and `previous`. They are numbered by its date, so that
// however often they are read they are kept once.
Result<void> read_games_within(const nlohmann::json& content, FileStamp stamp, SavedTable& table) {
  std::int64_t number = stamp.modified_ns / 1000;
  for (const std::string field : {"previous", "game"}) {
    if (!content.contains(field)) continue;
    auto game = game_from_json(content[field], table.game.history.game());
    if (!game) return fail(game.error().within(field));
    if (game->is_worth_keeping()) game->kept_as = number++;
    if (field == "game") {
      table.game = std::move(*game);
    } else {
      table.unkept.push_back(std::move(*game));
    }
  }
  return {};
}

bool write_table(Storage& storage, SavedTable& table) {
  for (; !table.unkept.empty(); table.unkept.erase(table.unkept.begin())) {
    if (!keep_game(storage, table.unkept.front(), table.computer.level)) return false;
  }
  const StoredFile file = table_file(table.game.history.game());
  nlohmann::json content{{"level", table.computer.level}, {"version", file.version}};
  if (const int wins = table.computer.wins_since_a_loss; wins > 0) content["wins"] = wins;
  if (table.game.is_worth_keeping()) {
    if (!keep_game(storage, table.game, table.computer.level)) return false;
    content["kept"] = table.game.kept_as.value();
  } else if (!table.game.exhibition) {
    content["game"] = game_to_json(table.game);
  }
  // Most moves leave this file as it is.
  bool is_saved = false;
  storage.load(file, [&](const nlohmann::json& found) {
    is_saved = found == content;
    return Result<void>();
  });
  return is_saved || storage.save(file, std::move(content));
}

}  // namespace

SavedTable load_table(Storage& storage, Game game) {
  const SavedTable fresh{.game = {.history = History(game), .exhibition = true}};
  SavedTable table = fresh;
  const FileStamp stamp = storage.stamp(table_file(game)).value_or(FileStamp{});
  std::optional<KeptId> kept;
  bool has_old_levels = false;
  const auto present = [&](int level) { return has_old_levels ? level_once_numbered(game, level) : level; };
  const bool loaded = storage.load(table_file(game), [&](const nlohmann::json& content) {
    return level_from_json(content).and_then([&](int level) {
      const double wins = std::clamp<double>(content.value("wins", 0.0), 0, ai::AdaptiveLevel::wins_to_leap);
      has_old_levels = content.at("version") < 2;
      table.computer = {present(level), static_cast<int>(wins)};
      if (content.contains("kept")) kept = KeptId{game, content["kept"].get<std::int64_t>()};
      return read_games_within(content, stamp, table);
    });
  });
  if (!loaded) table = fresh;
  if (table.game.kept_as || !table.unkept.empty()) save_table(storage, table);
  if (auto found = loaded && kept ? load_kept_game(storage, *kept) : std::nullopt) {
    table.game = std::move(found->game);
    table.computer.level = present(found->level);
  }
  return table;
}

void save_table(Storage& storage, SavedTable& table) {
  storage.while_locked(tables_lock(), [&] { table.is_saved = write_table(storage, table); });
}

}  // namespace hopscope::app
