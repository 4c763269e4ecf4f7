// A game at the table, and a level, as the stored files hold them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/table/table_game.hpp"

namespace hopscope::app {

nlohmann::json game_to_json(const TableGame& game);

// These are for a `Storage::Reader`: they let a JSON type error escape.
Result<TableGame> game_from_json(const nlohmann::json& json, Game rules);
Result<int> level_from_json(const nlohmann::json& json);

}  // namespace hopscope::app
