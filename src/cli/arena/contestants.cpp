#include "cli/arena/contestants.hpp"

#include <algorithm>

#include "ai/games/weights_file.hpp"
#include "cli/engine/search_flags.hpp"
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

Result<ai::SearchSettings> player_settings(const Arguments& flags, Game game) {
  auto settings = requested_settings(flags, game);
  if (!settings) return settings;
  settings->hurries_only_move = true;
  if (const auto name = flags.text("--weights")) {
    auto weights = weights_named(*name, game);
    if (!weights) return fail(weights.error());
    settings->weights = std::make_shared<ai::Weights>(std::move(*weights));
  }
  return settings;
}

// A player's keys are the flags of `best` without their dashes, and `weights`.
Result<Arguments> as_search_flags(std::string_view pairs) {
  std::vector<Parameter> flags = search_setting_flags();
  flags.push_back({.name = "--weights", .value = "FILE"});
  Arguments arguments;
  int budgets = 0;
  for (const std::string_view pair : text::split(pairs, ',')) {
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    const auto flag = std::ranges::find(flags, "--" + std::string(pair.substr(0, equals)), &Parameter::name);
    if (flag == flags.end() || equals == std::string_view::npos) {
      return fail(text::quoted(pair),
                  "it is not KEY=VALUE with level, nodes, depth, movetime, without, with, noise, seed, "
                  "weights or uci");
    }
    const std::string value(pair.substr(equals + 1));
    if (std::string objection = flag->objection_to(value); !objection.empty())
      return fail(text::quoted(pair), std::move(objection));
    std::vector<std::string> values =
        flag->repeats ? arguments.texts(flag->name) : std::vector<std::string>();
    values.push_back(value);
    arguments.set(flag->name, std::move(values));
    budgets += flag->rivals.empty() ? 0 : 1;
  }
  if (budgets != 1) return fail("", "it needs one of level, nodes, depth and movetime");
  return arguments;
}

}  // namespace

Result<ai::Contestant> read_contestant(const std::string& written, Game game) {
  // The command comes last, so that it may hold commas.
  const std::size_t uci = ("," + written).find(",uci=");
  const std::string command = uci == std::string::npos ? "" : written.substr(uci + 4);
  if (uci != std::string::npos && text::trimmed(command).empty()) return fail("uci", "it needs a command");
  return as_search_flags(std::string_view(written).substr(0, uci))
      .and_then([&](const Arguments& flags) { return player_settings(flags, game); })
      .map([&](ai::SearchSettings settings) {
        return ai::Contestant{.name = written, .settings = std::move(settings), .command = command};
      });
}

}  // namespace hopscope::cli
