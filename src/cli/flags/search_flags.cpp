#include "cli/flags/search_flags.hpp"

#include <fmt/core.h>

#include "ai/coach/account.hpp"
#include "ai/habits.hpp"
#include "ai/levels.hpp"
#include "cli/flags/position_flags.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::cli {
namespace {

constexpr std::uint64_t least_default_nodes = 50'000;

std::string technique_ids() {
  std::vector<std::string> ids;
  ids.reserve(ai::all_techniques.size());
  for (const ai::TechniqueFacts& each : ai::all_techniques) ids.emplace_back(each.id);
  return text::listed(ids, "or");
}

// Switches each technique in a flag's list on or off.
Result<ai::Techniques> switched(ai::Techniques techniques, const std::vector<std::string>& lists,
                                const std::string& flag, bool on) {
  for (const std::string& list : lists) {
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

ai::SearchSettings budget_of(const SettingFlags& flags, Game game) {
  if (flags.movetime) return {.time = std::chrono::milliseconds(*flags.movetime)};
  if (flags.nodes || flags.depth) return {.nodes = flags.nodes, .depth = flags.depth};
  ai::SearchSettings settings = ai::level_settings(game, flags.level.value_or(ai::lowest_honest_level));
  if (!flags.level) settings.nodes = std::max(settings.nodes.value_or(0), least_default_nodes);
  return settings;
}

}  // namespace

void add_setting_flags(CLI::App& command, SettingFlags& flags) {
  constexpr std::int64_t milliseconds_in_a_year = 31'536'000'000;
  add_number(command, "--level", flags.level,
             fmt::format("Search as the computer does at this level (default {}, with {} nodes at least)",
                         ai::lowest_honest_level, text::grouped(least_default_nodes)),
             ai::lowest_level, ai::highest_level)
      ->type_name("1..12");
  add_number(command, "--nodes", flags.nodes, "Search this many nodes", 1);
  add_number(command, "--depth", flags.depth, "Search this many plies deep", 1, ai::deepest_iteration);
  add_number(command, "--movetime", flags.movetime, "Search for this many milliseconds", 1,
             milliseconds_in_a_year)
      ->type_name("MS");
  for (std::size_t i = 0; i < budget_flags.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) command.get_option(budget_flags[i])->excludes(budget_flags[j]);
  }
  const auto add_lists = [&](const char* name, std::vector<std::string>& lists, const std::string& help) {
    command.add_option(name, CLI::callback_t{}, help)
        ->type_name("A,B")
        ->take_all()
        ->each([&lists](const std::string& list) { lists.push_back(list); });
  };
  add_lists("--without", flags.without, "Switch techniques off: all, " + technique_ids());
  add_lists("--with", flags.with, "Switch techniques on, after --without; killers is off by default");
  add_number(command, "--noise", flags.noise, "Misjudge each position by up to this many hundredths", 0,
             ai::loudest_noise);
  add_number(command, "--seed", flags.seed, "Pick another pattern of noise", 0, UINT32_MAX);
}

Result<ai::SearchSettings> requested_settings(const SettingFlags& flags, Game game) {
  ai::SearchSettings settings = budget_of(flags, game);
  settings.noise = flags.noise.value_or(settings.noise);
  settings.seed = flags.seed.value_or(0);
  return switched(settings.techniques, flags.without, "--without", false)
      .and_then([&](ai::Techniques left) { return switched(left, flags.with, "--with", true); })
      .map([&](ai::Techniques techniques) {
        settings.techniques = techniques;
        return settings;
      });
}

void add_search_flags(CLI::App& command, SearchFlags& flags) {
  add_setting_flags(command, flags.settings);
  add_number(command, "--lines", flags.lines, "Give an exact score to this many of the best moves", 1,
             INT32_MAX);
  command.add_option("--only", flags.only, "Choose among these moves alone")->type_name("\"M1 M2 ...\"");
  add_position_flags(command, flags.position);
}

Result<SearchRequest> requested_search(const SearchFlags& flags, const Console& console) {
  auto history = requested_history(flags.position, console);
  if (!history) return fail(history.error());
  auto settings = requested_settings(flags.settings, history->game());
  if (!settings) return fail(settings.error());
  settings->lines = flags.lines.value_or(1);

  for (const std::string_view written : text::words(flags.only)) {
    auto move = read_move(history->position(), written);
    if (!move) return fail("--only, " + text::quoted(written), move.error().cause);
    settings->only_moves.push_back(std::move(*move));
  }
  if (const std::string handicap =
          ai::handicap_text(history->game(), ai::settled_for(history->position(), *settings));
      !handicap.empty())
    console.say(fmt::format("this search {}. For an honest score, use --level {} or above.", handicap,
                            ai::lowest_honest_level));
  return SearchRequest{std::move(*history), std::move(*settings)};
}

}  // namespace hopscope::cli
