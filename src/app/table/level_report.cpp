#include "app/table/level_report.hpp"

#include <fmt/core.h>

namespace hopscope::app {
namespace {

std::string why_uncounted(std::optional<Excuse> excuse, int level) {
  const auto stays = [&](std::string_view why) {
    return fmt::format("The computer stays at level {}, because {}.", level, why);
  };
  if (!excuse) return stays("this game did not count");
  switch (*excuse) {
    case Excuse::Help: return stays("you had help, such as a hint or the engine's analysis");
    case Excuse::SetUp: return stays("this game began from a set-up position");
    case Excuse::Seats: return stays("somebody changed seats in this game");
    case Excuse::PinnedLevel: break;
  }
  return "The level was pinned in this game, so the result does not move it.";
}

}  // namespace

std::string level_report(const TableGame& game, int level) {
  const std::optional<Outcome> outcome = game.outcome();
  if (!outcome || game.people() != 1 || game.has_outside_engine()) return {};
  if (!game.counts) return why_uncounted(game.excuse, level);
  if (!outcome->winner) return fmt::format("A draw leaves the computer at level {}.", level);
  if (!game.level_change) return {};
  const bool won = game.is_person(game.seat(*outcome->winner));
  if (game.level_change == 0)
    return fmt::format("The computer stays at level {}, which is its {}.", level,
                       won ? "strongest" : "weakest");
  if (game.level_change > 1)
    return fmt::format("You keep winning, so the computer goes up by two, to level {}.", level);
  return won ? fmt::format("You won with no help, so the computer goes up to level {}.", level)
             : fmt::format("You lost, so the computer goes down to level {}.", level);
}

}  // namespace hopscope::app
