#include "app/services/settings.hpp"

#include <nlohmann/json.hpp>

#include "rules/text.hpp"

namespace hopscope::app {
namespace {

StoredFile settings_file() { return {.folder = &Folders::config, .name = "settings.json", .version = 1}; }

}  // namespace

Settings::Settings(Storage& storage) : storage_(storage) {
  const bool loaded = storage.load(settings_file(), [&](const nlohmann::json& content) -> Result<void> {
    if (!content.at("settings").is_object()) return fail("settings", "it is not an object");
    for (const auto& [name, value] : content.at("settings").items()) {
      if (value.is_boolean()) {
        values_[name] = value.get<bool>();
      } else if (value.is_number()) {
        values_[name] = value.get<double>();
      } else if (value.is_string()) {
        values_[name] = value.get<std::string>();
      } else {
        return fail(text::quoted(name), "it is not a switch, a number or a text");
      }
    }
    return {};
  });
  if (!loaded) values_.clear();
}

void Settings::reset(std::string_view prefix) {
  changed_ |= std::erase_if(values_, [&](const auto& entry) { return entry.first.starts_with(prefix); }) > 0;
}

void Settings::save_if_changed() {
  if (!std::exchange(changed_, false)) return;
  auto entries = nlohmann::json::object();
  for (const auto& entry : values_) {
    std::visit([&](const auto& value) { entries[entry.first] = value; }, entry.second);
  }
  storage_.save(settings_file(), {{"settings", std::move(entries)}});
}

void Settings::store(std::string_view name, Value value) {
  const auto [entry, is_new] = values_.try_emplace(std::string(name), value);
  changed_ |= is_new || entry->second != value;
  entry->second = std::move(value);
}

}  // namespace hopscope::app
