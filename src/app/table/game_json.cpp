#include "app/table/game_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "ai/levels.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

const char* side_key(Side side) { return side == Side::First ? "first" : "second"; }
const char* seat_key(Seat seat) { return seat == Seat::Near ? "near" : "far"; }
const char* engine_key(Seat seat) { return seat == Seat::Near ? "near_engine" : "far_engine"; }
const char* movers_key(Seat seat) { return seat == Seat::Near ? "near_movers" : "far_movers"; }
const char* player_key(Player player) { return player == Player::Person ? "person" : "computer"; }

// In the order of `Excuse`.
constexpr std::array<std::string_view, 4> excuse_keys{"help", "set-up", "seats", "pinned-level"};

// Reads a field that holds the key of one of two values.
template <class T>
Result<T> either(const nlohmann::json& object, const char* field, const char* (*key_of)(T)) {
  const std::string key = object.at(field);
  for (const T value : {T{0}, T{1}}) {
    if (key == key_of(value)) return value;
  }
  return fail(field, fmt::format("{} is neither {} nor {}", text::quoted(key), key_of(T{0}), key_of(T{1})));
}

}  // namespace

nlohmann::json game_to_json(const TableGame& game) {
  nlohmann::json json{{"fen", game.history.start().fen()},
                      {"moves", game.history.written()},
                      {"near_side", side_key(game.near_side)},
                      {"counts", game.counts}};
  for (const Seat seat : both_seats) {
    json[seat_key(seat)] = player_key(game.player(seat));
    json[movers_key(seat)] = game.movers_in(seat);
    if (const auto& engine = game.engine(seat)) {
      json[engine_key(seat)] = {{"command", engine->command}, {"name", engine->name}};
      engine->budget.add_to(json[engine_key(seat)]);
    }
  }
  if (game.excuse) json["excuse"] = excuse_keys[static_cast<std::size_t>(*game.excuse)];
  if (game.level_change) json["level_change"] = *game.level_change;
  if (game.declared && game.declared->winner) json["resigned"] = side_key(opponent(*game.declared->winner));
  if (game.declared && !game.declared->winner) json["draw_agreed"] = true;
  return json;
}

Result<TableGame> game_from_json(const nlohmann::json& json, Game rules) {
  const auto start = Position::from_fen(rules, json.at("fen").get<std::string>());
  if (!start) return fail(start.error().within("fen"));
  auto history = History::read(*start, json.at("moves").get<std::string>());
  if (!history) return fail(history.error().within("moves"));
  const auto near_side = either(json, "near_side", side_key);
  if (!near_side) return fail(near_side.error());

  TableGame game{.history = std::move(*history), .near_side = *near_side, .counts = json.at("counts")};
  for (const Seat seat : both_seats) {
    const auto player = either(json, seat_key(seat), player_key);
    if (!player) return fail(player.error());
    game.set_player(seat, *player);
    game.movers_in(seat) = json.value(movers_key(seat), std::vector<std::string>());
    if (const auto engine = json.find(engine_key(seat)); engine != json.end()) {
      const std::string command = engine->at("command");
      game.set_engine(seat,
                      OutsideEngine{command, Budget::from_json(*engine), engine->value("name", command)});
    }
  }
  if (const auto excuse = std::ranges::find(excuse_keys, json.value("excuse", ""));
      excuse != excuse_keys.end())
    game.excuse = static_cast<Excuse>(excuse - excuse_keys.begin());
  if (json.contains("level_change"))
    game.level_change = static_cast<int>(std::clamp<double>(json["level_change"], -1, 2));
  if (json.contains("resigned")) {
    const auto loser = either(json, "resigned", side_key);
    if (!loser) return fail(loser.error());
    game.declared = Outcome{Ending::Resignation, opponent(*loser)};
  }
  if (json.value("draw_agreed", false)) game.declared = Outcome{Ending::Agreement};
  return game;
}

Result<int> level_from_json(const nlohmann::json& json) {
  const double level = json.at("level");
  if (level < ai::lowest_level || level > ai::highest_level) {
    return fail("level", fmt::format("{} is not from {} to {}", level, ai::lowest_level, ai::highest_level));
  }
  return static_cast<int>(level);
}

}  // namespace hopscope::app
