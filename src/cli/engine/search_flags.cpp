#include "cli/engine/search_flags.hpp"

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "cli/position_flags.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::cli {
namespace {

constexpr int default_level = 10;

std::string technique_ids() {
  std::vector<std::string> ids;
  ids.reserve(ai::all_techniques.size());
  for (const ai::TechniqueFacts& each : ai::all_techniques) ids.emplace_back(each.id);
  return text::listed(ids, "or");
}

// Switches each technique in a flag's list on or off.
Result<ai::Techniques> switched(ai::Techniques techniques, const Arguments& arguments,
                                const std::string& flag, bool on) {
  for (const std::string& list : arguments.texts(flag)) {
    for (const std::string_view id : text::split(list, ',')) {
      if (id == "all") {
        techniques = on ? ai::Techniques::all() : ai::Techniques::plain_minimax();
      } else if (const auto technique = ai::technique_with_id(text::trimmed(id))) {
        techniques = techniques.with(*technique, on);
      } else {
        return fail(flag, fmt::format("{} is not one of all, {}", text::quoted(id), technique_ids()));
      }
    }
  }
  return techniques;
}

ai::SearchSettings budget_of(const Arguments& arguments, Game game) {
  if (const auto nodes = arguments.number("--nodes")) return {.nodes = *nodes};
  if (const auto depth = arguments.number("--depth")) return {.depth = static_cast<int>(*depth)};
  if (const auto time = arguments.number("--movetime")) return {.time = std::chrono::milliseconds(*time)};
  return ai::level_settings(game, static_cast<int>(arguments.number("--level").value_or(default_level)));
}

}  // namespace

std::vector<Parameter> search_setting_flags() {
  constexpr std::int64_t milliseconds_in_a_year = 31'536'000'000;
  const auto budget = [](std::string name, std::string help, std::string value, NumberRange range) {
    return Parameter{.name = std::move(name),
                     .help = std::move(help),
                     .value = std::move(value),
                     .range = range,
                     .rivals = "budget"};
  };
  return {
      budget("--level", fmt::format("Search as the computer does at this level (default {})", default_level),
             "1..12", {ai::lowest_level, ai::highest_level}),
      budget("--nodes", "Search this many nodes", "N", {.least = 1}),
      budget("--depth", "Search this many plies deep", "N", {1, ai::deepest_iteration}),
      budget("--movetime", "Search for this many milliseconds", "MS", {1, milliseconds_in_a_year}),
      {.name = "--without",
       .help = "Switch techniques off: all, " + technique_ids(),
       .value = "A,B",
       .repeats = true},
      {.name = "--with",
       .help = "Switch techniques back on, after --without",
       .value = "A,B",
       .repeats = true},
      number_option("--noise", "Misjudge each position by up to this many hundredths",
                    {0, ai::loudest_noise}),
      number_option("--seed", "Pick another pattern of noise", {0, UINT32_MAX})};
}

Result<ai::SearchSettings> requested_settings(const Arguments& arguments, Game game) {
  ai::SearchSettings settings = budget_of(arguments, game);
  settings.noise = static_cast<int>(arguments.number("--noise").value_or(settings.noise));
  settings.seed = arguments.number("--seed").value_or(0);
  return switched(settings.techniques, arguments, "--without", false)
      .and_then([&](ai::Techniques left) { return switched(left, arguments, "--with", true); })
      .map([&](ai::Techniques techniques) {
        settings.techniques = techniques;
        return settings;
      });
}

std::vector<Parameter> with_search_flags(std::vector<Parameter> parameters) {
  for (Parameter& flag : search_setting_flags()) parameters.push_back(std::move(flag));
  parameters.insert(
      parameters.end(),
      {number_option("--lines", "Give an exact score to this many of the best moves", {1, INT32_MAX}),
       {.name = "--only", .help = "Choose among these moves alone", .value = "\"M1 M2 ...\""}});
  return with_position_flags(std::move(parameters));
}

Result<SearchRequest> requested_search(const Arguments& arguments, const Console& console) {
  auto history = requested_history(arguments, console);
  if (!history) return fail(history.error());
  auto settings = requested_settings(arguments, history->game());
  if (!settings) return fail(settings.error());
  settings->lines = static_cast<int>(arguments.number("--lines").value_or(1));

  const std::string choices = arguments.text("--only").value_or("");
  for (const std::string_view written : text::words(choices)) {
    auto move = read_move(history->position(), written);
    if (!move) return fail("--only, " + text::quoted(written), move.error().cause);
    settings->only_moves.push_back(std::move(*move));
  }
  return SearchRequest{std::move(*history), std::move(*settings)};
}

}  // namespace hopscope::cli
