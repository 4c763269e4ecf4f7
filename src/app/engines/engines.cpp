#include "app/engines/engines.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace hopscope::app {
namespace {

constexpr std::chrono::seconds engine_patience{10};

StoredFile engines_file() { return {.folder = &Folders::config, .name = "engines.json", .version = 1}; }

nlohmann::json profile_to_json(const EngineProfile& profile) {
  nlohmann::json json{{"command", profile.command},
                      {"name", profile.name},
                      {"options", profile.options},
                      {"offers_trace", profile.offers_trace},
                      {"sends_trace", profile.sends_trace}};
  profile.budget.add_to(json["analysis"]);
  profile.seat_budget.add_to(json["seat"]);
  return json;
}

EngineProfile profile_from_json(const nlohmann::json& json) {
  return {.command = json.at("command"),
          .name = json.at("name"),
          .budget = Budget::from_json(json.at("analysis")),
          .seat_budget = Budget::from_json(json.at("seat")),
          .options = json.value("options", ai::OptionValues()),
          .offers_trace = json.value("offers_trace", false),
          .sends_trace = json.value("sends_trace", true)};
}

}  // namespace

Engines::Engines(Workers& workers, Storage& storage, ai::Launcher launcher)
    : workers_(workers), storage_(storage), launcher_(std::move(launcher)) {
  if (are_available()) load();
}

Job<Result<ai::Introduction>> Engines::probe(const std::string& command, Game game) const {
  return {workers_, [command, game, launcher = launcher_](auto& control) {
            return ai::UciEngine(command, launcher, engine_patience).greet(game, control.stop_token());
          }};
}

EngineProfile Engines::profile(const std::string& command) const {
  const auto found = std::ranges::find(known_, command, &EngineProfile::command);
  return found != known_.end() ? *found : EngineProfile{.command = command, .name = command};
}

const EngineProfile* Engines::player_named(std::string_view name) const {
  const EngineProfile* namesake = nullptr;
  for (const EngineProfile& each : known_) {
    // Where a name would not tell two players apart, a match adds how each was given.
    if (name.ends_with("uci=" + each.command) || name.ends_with("uci=" + each.command + ")")) return &each;
    const bool names_its_command = name.find("uci=") != std::string_view::npos;
    if (namesake == nullptr && !names_its_command &&
        (name == each.name || name.starts_with(each.name + " (")))
      namesake = &each;
  }
  return namesake;
}

void Engines::meet(const std::string& command, const ai::Introduction& introduction) {
  change([&] {
    EngineProfile met = profile(command);
    met.name = introduction.name;
    met.offers_trace = introduction.option(ai::trace_option) != nullptr;
    std::erase_if(known_, [&](const EngineProfile& each) { return each.command == command; });
    known_.insert(known_.begin(), std::move(met));
  });
}

void Engines::remember(const EngineProfile& profile) {
  change([&] {
    const auto found = std::ranges::find(known_, profile.command, &EngineProfile::command);
    (found != known_.end() ? *found : known_.emplace_back()) = profile;
  });
}

void Engines::forget(const std::string& command) {
  if (analyst_ == command) choose_analyst(std::nullopt);
  change([&] { std::erase_if(known_, [&](const EngineProfile& each) { return each.command == command; }); });
}

EngineLink Engines::link(Role role, const std::string& command) {
  Slot& held = slot(role);
  if (!held.engine || held.engine->command() != command) {
    dismiss(role);
    const auto transcript = std::make_shared<ai::Transcript>([&workers = workers_] { workers.announce(); });
    held = {std::make_shared<ai::UciEngine>(command, launcher_, engine_patience, transcript),
            Console{.command = command, .transcript = transcript}};
  }
  return {held.engine, profile(command)};
}

void Engines::dismiss(Role role) {
  // Ending an engine waits for it to quit, so it is done in the background.
  if (auto engine = std::exchange(slot(role).engine, nullptr))
    workers_.run([engine = std::move(engine)]() mutable { engine.reset(); });
}

bool Engines::is_running(const std::string& command) const {
  return std::ranges::any_of(
      slots_, [&](const Slot& each) { return each.engine && each.engine->command() == command; });
}

void Engines::press(const std::string& command, const std::string& button) {
  for (const Slot& each : slots_) {
    if (each.engine && each.engine->command() == command)
      workers_.run([engine = each.engine, button] { engine->press(button); });
  }
}

const Engines::Console* Engines::console(Role role) {
  std::optional<Console>& console = slot(role).console;
  if (!console) return nullptr;
  console->transcript->look(console->content);
  return &*console;
}

void Engines::close_console(Role role) {
  dismiss(role);
  slot(role).console.reset();
}

void Engines::find_player(const std::string& name, std::function<void(const EngineLink&)> use) {
  const auto grant = [this, use = std::move(use)](const std::string& command) {
    use(link(Role::Analysis, command));
  };
  if (const EngineProfile* known = player_named(name)) return grant(known->command);
  wish = {"Give the command that runs " + name + ". It is remembered by the name that it gives itself.",
          grant};
}

std::optional<EngineProfile> Engines::analyst() const {
  return analyst_ ? std::optional(profile(*analyst_)) : std::nullopt;
}

void Engines::choose_analyst(std::optional<std::string> command) {
  if (command != analyst_) dismiss(Role::Analysis);
  analyst_ = std::move(command);
}

void Engines::load() {
  std::vector<EngineProfile> stored;
  const bool loaded = storage_.load(engines_file(), [&](const nlohmann::json& content) {
    for (const nlohmann::json& each : content.at("engines")) stored.push_back(profile_from_json(each));
    return Result<void>();
  });
  if (loaded) known_ = std::move(stored);
}

void Engines::change(const std::function<void()>& edit) {
  if (is_saved_) load();
  edit();
  auto all = nlohmann::json::array();
  for (const EngineProfile& each : known_) all.push_back(profile_to_json(each));
  is_saved_ = storage_.save(engines_file(), {{"engines", std::move(all)}});
}

}  // namespace hopscope::app
