#include "cli/arena/contestants.hpp"

#include <algorithm>

#include "ai/games/weights_file.hpp"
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
};

Result<ai::SearchSettings> player_settings(const PlayerFlags& flags, Game game) {
  auto settings = requested_settings(flags.settings, game);
  if (!settings) return settings;
  settings->hurries_only_move = true;
  if (flags.weights) {
    auto weights = weights_named(*flags.weights, game);
    if (!weights) return fail(weights.error());
    settings->weights = std::make_shared<ai::Weights>(std::move(*weights));
  }
  return settings;
}

// A player's keys are the flags of `best` without their dashes, and `weights`.
Result<PlayerFlags> read_player_flags(std::string_view pairs) {
  PlayerFlags flags;
  CLI::App keys;
  keys.set_help_flag();
  add_setting_flags(keys, flags.settings);
  add_text(keys, "--weights", flags.weights, "");
  std::ptrdiff_t budgets = 0;
  for (const std::string_view pair : text::split(pairs, ',')) {
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    const std::string name = "--" + std::string(pair.substr(0, equals));
    CLI::Option* option = keys.get_option_no_throw(name);
    if (option == nullptr || equals == std::string_view::npos) {
      return fail(text::quoted(pair),
                  "it is not KEY=VALUE with level, nodes, depth, movetime, without, with, noise, seed, "
                  "weights or uci");
    }
    try {
      option->clear();
      option->add_result(std::string(pair.substr(equals + 1)))->run_callback();
    } catch (const CLI::ParseError& error) {
      return fail(text::quoted(pair), std::string(error.what()).substr((name + ": ").size()));
    }
    budgets += std::ranges::count(budget_flags, name);
  }
  if (budgets != 1) return fail("", "it needs one of level, nodes, depth and movetime");
  return flags;
}

}  // namespace

Result<ai::Contestant> read_contestant(const std::string& written, Game game) {
  // The command comes last, so that it may hold commas.
  const std::size_t uci = ("," + written).find(",uci=");
  const std::string command = uci == std::string::npos ? "" : written.substr(uci + 4);
  if (uci != std::string::npos && text::trimmed(command).empty()) return fail("uci", "it needs a command");
  return read_player_flags(std::string_view(written).substr(0, uci))
      .and_then([&](const PlayerFlags& flags) { return player_settings(flags, game); })
      .map([&](ai::SearchSettings settings) {
        return ai::Contestant{.name = written, .settings = std::move(settings), .command = command};
      });
}

}  // namespace hopscope::cli
