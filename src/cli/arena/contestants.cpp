#include "cli/arena/contestants.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "ai/games/weights_file.hpp"
#include "ai/match/tuner.hpp"
#include "cli/flags/search_flags.hpp"
#include "posix/disk_files.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

Result<ai::Weights> weights_named(const std::string& name, Game game) {
  if (name == "material") return ai::material_weights(game);
  return posix::DiskFiles().read(name, ai::largest_weights_file).and_then([&](const std::string& bytes) {
    return ai::read_weights(bytes, game).map_error([&](const Fault& fault) { return fault.within(name); });
  });
}

struct PlayerFlags {
  SettingFlags settings;
  std::optional<std::string> weights;
  ai::OptionValues options;
  std::optional<ai::Tuning> tuning;
  std::optional<ai::PlayerClock> clock;
};

// "10+0.1", or with a number of moves "40/60": in seconds.
Result<ai::PlayerClock> read_time_control(std::string_view written) {
  const auto take_time = [&](std::chrono::milliseconds& time) {
    constexpr double longest = 1e6;
    double seconds = 0;
    const auto [end, error] = std::from_chars(written.begin(), written.end(), seconds);
    written.remove_prefix(end - written.begin());
    const bool is_time = error == std::errc() && seconds >= 0 && seconds <= longest;
    if (is_time) time = std::chrono::milliseconds(std::llround(1000 * seconds));
    return is_time;
  };
  ai::PlayerClock clock;
  bool is_valid = true;
  if (const std::size_t slash = written.find('/'); slash != std::string_view::npos) {
    clock.moves_to_go = text::whole_number(written.substr(0, slash)).value_or(0);
    is_valid = clock.moves_to_go > 0;
    written.remove_prefix(slash + 1);
  }
  is_valid &= take_time(clock.left) && clock.left.count() > 0;
  if (written.starts_with('+')) {
    written.remove_prefix(1);
    is_valid &= take_time(clock.increment);
  }
  if (is_valid && written.empty()) return clock;
  return fail("", "it is not [MOVES/]SECONDS[+SECONDS], such as 10+0.1 or 40/60");
}

Result<ai::SearchSettings> player_settings(const PlayerFlags& flags, Game game) {
  auto settings = requested_settings(flags.settings, game);
  if (!settings) return settings;
  settings->hurries_only_move = true;
  settings->tuning = flags.tuning;
  if (flags.clock) {
    settings->nodes.reset();
    settings->depth.reset();
  }
  if (flags.weights) {
    auto weights = weights_named(*flags.weights, game);
    if (!weights) return fail(weights.error());
    settings->weights = std::make_shared<ai::Weights>(std::move(*weights));
  }
  return settings;
}

Result<void> retune(ai::Tuning& tuning, std::string_view id, std::string_view written) {
  constexpr int greatest = 10'000;
  const auto* const tunable = std::ranges::find(ai::all_tunables, id, &ai::Tunable::id);
  if (tunable == ai::all_tunables.end())
    return fail("", "the search has no such number; tune lists those that it has");
  const auto value = text::integer(written);
  if (!value || *value < -greatest || *value > greatest)
    return fail("", fmt::format("it needs a whole number from -{0} to {0}", greatest));
  tuning.*tunable->value = static_cast<int>(*value);
  return {};
}

// A player's keys are the flags of `best` without their dashes, and `weights`, `tc`, `tuning.NAME` and
// `option.NAME`.
Result<PlayerFlags> read_player_flags(std::string_view pairs, Game game) {
  PlayerFlags flags;
  CLI::App keys;
  keys.set_help_flag();
  add_setting_flags(keys, flags.settings);
  add_text(keys, "--weights", flags.weights, "");
  std::ptrdiff_t budgets = 0;
  for (const std::string_view pair : text::split(pairs, ',')) {
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    constexpr std::string_view option_key = "option.";
    if (pair.starts_with(option_key) && equals != std::string_view::npos) {
      flags.options[std::string(pair.substr(0, equals).substr(option_key.size()))] = pair.substr(equals + 1);
      continue;
    }
    constexpr std::string_view tuning_key = "tuning.";
    if (pair.starts_with(tuning_key) && equals != std::string_view::npos) {
      if (!flags.tuning) flags.tuning = ai::shipped_tuning(game);
      const auto set =
          retune(*flags.tuning, pair.substr(0, equals).substr(tuning_key.size()), pair.substr(equals + 1));
      if (!set) return fail(set.error().within(text::quoted(pair)));
      continue;
    }
    if (pair.starts_with("tc=")) {
      const auto clock = read_time_control(pair.substr(equals + 1));
      if (!clock) return fail(clock.error().within(text::quoted(pair)));
      flags.clock = *clock;
      ++budgets;
      continue;
    }
    const std::string name = "--" + std::string(pair.substr(0, equals));
    CLI::Option* option = keys.get_option_no_throw(name);
    if (option == nullptr || equals == std::string_view::npos) {
      return fail(text::quoted(pair),
                  "it is not KEY=VALUE with level, nodes, depth, movetime, tc, without, with, noise, seed, "
                  "weights, tuning.NAME, option.NAME or uci");
    }
    try {
      option->clear();
      option->add_result(std::string(pair.substr(equals + 1)))->run_callback();
    } catch (const CLI::ParseError& error) {
      return fail(text::quoted(pair), std::string(error.what()).substr((name + ": ").size()));
    }
    budgets += std::ranges::count(budget_flags, name);
  }
  if (budgets != 1) return fail("", "it needs one of level, nodes, depth, movetime and tc");
  return flags;
}

}  // namespace

Result<ai::Contestant> read_contestant(const std::string& written, Game game) {
  // The command comes last, so that it may hold commas.
  const std::size_t uci = ("," + written).find(",uci=");
  const std::string command = uci == std::string::npos ? "" : written.substr(uci + 4);
  if (uci != std::string::npos && text::trimmed(command).empty()) return fail("uci", "it needs a command");
  const auto flags = read_player_flags(std::string_view(written).substr(0, uci), game);
  if (!flags) return fail(flags.error());
  if (command.empty() && !flags->options.empty())
    return fail("option." + flags->options.begin()->first,
                "only an outside engine has options, so add uci=COMMAND");
  return player_settings(*flags, game).map([&](ai::SearchSettings settings) {
    return ai::Contestant{written, std::move(settings), command, flags->options, flags->clock};
  });
}

}  // namespace hopscope::cli
