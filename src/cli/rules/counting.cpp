// The commands that list and count moves: moves and perft.
#include <fmt/core.h>

#include "cli/position_flags.hpp"
#include "cli/rules/commands.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::cli {
namespace {

Result<Status> list_moves(const Arguments& arguments, const Console& console) {
  const auto history = requested_history(arguments, console);
  if (!history) return fail(history.error());
  const Position& position = history->position();
  const std::int64_t limit = arguments.number("--limit").value();

  std::int64_t printed = 0;
  const bool saw_all = for_each_legal_move(position, [&](const Move& move) {
    if (printed++ == limit) return false;
    console.print(write_move(position, move));
    return console.can_print();
  });
  if (!saw_all && console.can_print()) {
    console.say(fmt::format("stopped at {}; there are more, and --limit sets how many are listed",
                            text::counted(limit, "move")));
  }
  if (const auto outcome = position.outcome()) {
    console.say("there is no legal move. " + Wording(position.game()).cause(*outcome));
  }
  return Status::Done;
}

std::uint64_t divided_perft(const Position& position, int depth, const Console& console) {
  std::uint64_t total = 0;
  for_each_legal_move(position, [&](const Move& move) {
    const std::uint64_t leaves = perft(position.after(move), depth - 1);
    console.print(fmt::format("{} {}", write_move(position, move), leaves));
    total += leaves;
    return console.can_print();
  });
  return total;
}

Result<Status> count_routes(const Arguments& arguments, const Console& console) {
  const auto history = requested_history(arguments, console);
  if (!history) return fail(history.error());
  const auto depth = static_cast<int>(arguments.number("DEPTH").value());
  const bool divides = arguments.has("--divide") && depth > 0;
  console.print(std::to_string(divides ? divided_perft(history->position(), depth, console)
                                       : perft(history->position(), depth)));
  return Status::Done;
}

}  // namespace

Command moves_command() {
  return {
      .name = "moves",
      .summary = "List the legal moves, one a line",
      .example = R"(--moves "11-15 22-18")",
      .parameters = with_position_flags({number_option("--limit", "Stop after this many moves", {}, 10'000)}),
      .action = list_moves};
}

Command perft_command() {
  constexpr int deepest = 100;
  return {.name = "perft",
          .summary = "Count every line of play to a depth, ignoring draws",
          .example = "4 --game chesskers",
          .parameters = with_position_flags(
              {{.name = "DEPTH", .help = "How many plies deep", .range = NumberRange{0, deepest}},
               {.name = "--divide", .help = "First print the count below each legal move"}}),
          .action = count_routes};
}

}  // namespace hopscope::cli
