// The CLI11 parser, and the kinds of option that several commands take. An option's default is the value that
// its variable starts with.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/flags/console.hpp"
#include "rules/basics/fault.hpp"
#include "rules/position_request.hpp"

namespace hopscope::cli {

struct Program {
  CLI::App parser{"Checkers and chesskers from the command line.", std::string(program_name)};
  // Set by parsing. A fault is printed, and ends the program with the status for bad input.
  std::function<Result<Status>(const Console&)> chosen;

  // Returns the subcommand, and the struct to bind its options to.
  template <class Options>
  std::pair<CLI::App&, Options&> add(Result<Status> (*action)(const Options&, const Console&),
                                     const std::string& name, const std::string& summary,
                                     std::string_view example) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *parser.add_subcommand(name, summary);
    if (!example.empty()) command.footer(fmt::format("Example:\n  {} {} {}", program_name, name, example));
    command.callback(
        [=, this] { chosen = [=](const Console& console) { return action(*options, console); }; });
    return {command, *options};
  }
};

// Decimal only: CLI11 by itself reads 010 as eight.
CLI::Validator whole_number(std::int64_t least, std::int64_t most);

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& number, const std::string& help,
                        std::int64_t least = 0, std::int64_t most = INT64_MAX) {
  std::string fallback;
  if constexpr (std::is_integral_v<Number>) fallback = fmt::format(" (default {})", number);
  return command.add_option(name, number, help + fallback)
      ->type_name("N")
      ->transform(whole_number(least, most));
}

// An empty value counts as given, which it would not if CLI11 filled the optional.
CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& text,
                      const std::string& help);
CLI::Option* add_operand(CLI::App& command, const std::string& name, std::string& text,
                         const std::string& help);
void add_switch(CLI::App& command, const std::string& name, bool& on, const std::string& help);
// Checks the option against `choices`, and lists them in its help.
void limit_to(CLI::Option* option, const std::vector<std::string>& choices, std::string_view fallback = {});

// `game` is a Game or an optional one.
template <class Target>
void add_game(CLI::App& command, Target& game, const std::string& help) {
  std::string_view fallback;
  if constexpr (std::is_same_v<Target, Game>) fallback = facts(game).id;
  const auto store = [&game](const std::string& id) {
    const Game named = game_with_id(id).value();
    game = named;
  };
  limit_to(command.add_option_function<std::string>("--game", store, help)->type_name("GAME"), game_ids(),
           fallback);
}

inline void add_jobs(CLI::App& command, int& jobs) {
  add_number(command, "--jobs", jobs, "How many games to play at once", 1, 256);
}

}  // namespace hopscope::cli
