// The flag --game, which names a rule set.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "cli/parameter.hpp"
#include "rules/position_request.hpp"

namespace hopscope::cli {

inline Parameter game_option(std::string help, std::optional<Game> fallback = {}) {
  Parameter option{.name = "--game", .help = std::move(help), .value = "GAME", .choices = game_ids()};
  if (fallback) option.fallback = facts(*fallback).id;
  return option;
}

// Checkers, unless the flag names another.
inline Game requested_game(const Arguments& arguments) {
  return game_with_id(arguments.text("--game").value_or("")).value_or(Game::Checkers);
}

}  // namespace hopscope::cli
