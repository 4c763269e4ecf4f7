#include "app/services/settings.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "app/services/old_levels.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

StoredFile settings_file() { return {.folder = &Folders::config, .name = "settings.json", .version = 4}; }

// Version 1 stored the mode and the game as numbers, and the chesskers rule set as a switch.
nlohmann::json with_named_start(nlohmann::json settings) {
  const auto name = [&](const char* key, std::array<const char*, 3> names) {
    if (settings.contains(key) && settings[key].is_number())
      settings[key] = names[static_cast<std::size_t>(std::clamp<double>(settings[key], 0, 2))];
  };
  name("start.mode", {"play", "study", "learn"});
  name("start.game", {"checkers", "chesskers", "chesskers-club"});
  if (settings.value("start.club_rules", nlohmann::json()) == true)
    settings["start.rules.chesskers"] = "chesskers-club";
  settings.erase("start.club_rules");
  return settings;
}

// Up to version 2 there was one layout. Each mode now starts from it. A panel that was not hidden said
// nothing by that, whereas in Learn it would now ask to be shown always.
nlohmann::json with_layout_by_mode(const nlohmann::json& settings) {
  constexpr std::string_view prefix = "layout.";
  auto migrated = nlohmann::json::object();
  for (const auto& [name, value] : settings.items()) {
    if (!name.starts_with(prefix)) {
      migrated[name] = value;
    } else if (value != false) {
      for (const std::string mode : {"play.", "study.", "learn."})
        migrated[std::string(name).insert(prefix.size(), mode)] = value;
    }
  }
  return migrated;
}

// Up to version 3 a pinned level was one of the old ladder's. 0 is for none.
nlohmann::json with_present_levels(nlohmann::json settings) {
  for (const Game game : all_games) {
    const auto pin = settings.find("table.pinned_level." + std::string(facts(game).id));
    if (pin != settings.end() && pin->is_number() && *pin >= ai::lowest_level && *pin <= ai::highest_level)
      *pin = level_once_numbered(game, pin->get<int>());
  }
  return settings;
}

}  // namespace

Settings::Settings(Storage& storage) : storage_(storage), values_(load().value_or(Values())) {}

std::optional<Settings::Values> Settings::load() {
  Values values;
  const bool loaded = storage_.load(settings_file(), [&](const nlohmann::json& content) -> Result<void> {
    nlohmann::json stored = content.at("settings");
    if (!stored.is_object()) return fail("settings", "it is not an object");
    if (content.at("version") < 2) stored = with_named_start(std::move(stored));
    if (content.at("version") < 3) stored = with_layout_by_mode(stored);
    if (content.at("version") < 4) stored = with_present_levels(std::move(stored));
    for (const auto& [name, value] : stored.items()) {
      if (value.is_boolean()) {
        values[name] = value.get<bool>();
      } else if (value.is_number()) {
        values[name] = value.get<double>();
      } else if (value.is_string()) {
        values[name] = value.get<std::string>();
      } else {
        return fail(text::quoted(name), "it is not a switch, a number or a text");
      }
    }
    return {};
  });
  return loaded ? std::optional(std::move(values)) : std::nullopt;
}

void Settings::reset(std::string_view prefix) {
  const auto is_meant = [&](const auto& entry) { return entry.first.starts_with(prefix); };
  for (const auto& entry : values_) {
    if (is_meant(entry)) unsaved_names_.insert(entry.first);
  }
  changed_ |= std::erase_if(values_, is_meant) > 0;
}

void Settings::save_if_changed() {
  if (!std::exchange(changed_, false)) return;
  Values merged = load().value_or(values_);
  for (const std::string& name : unsaved_names_) {
    merged.erase(name);
    if (const auto own = values_.find(name); own != values_.end()) merged.insert(*own);
  }
  auto entries = nlohmann::json::object();
  for (const auto& entry : merged) {
    std::visit([&](const auto& value) { entries[entry.first] = value; }, entry.second);
  }
  if (storage_.save(settings_file(), {{"settings", std::move(entries)}})) unsaved_names_.clear();
}

void Settings::store(std::string_view name, Value value) {
  const auto [entry, is_new] = values_.try_emplace(std::string(name), value);
  if (!is_new && entry->second == value) return;
  entry->second = std::move(value);
  unsaved_names_.insert(entry->first);
  changed_ = true;
}

}  // namespace hopscope::app
