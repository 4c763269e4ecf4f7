// The commands that list and count moves: moves and perft.
#include <fmt/core.h>

#include "cli/flags/position_flags.hpp"
#include "cli/rules/commands.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::cli {
namespace {

struct MovesOptions {
  PositionRequest position;
  std::int64_t limit = 10'000;
};

struct PerftOptions {
  PositionRequest position;
  int depth = 0;
  bool divide = false;
};

Result<Status> list_moves(const MovesOptions& options, const Console& console) {
  const auto history = requested_history(options.position, console);
  if (!history) return fail(history.error());
  const Position& position = history->position();

  std::int64_t printed = 0;
  const bool saw_all = for_each_legal_move(position, [&](const Move& move) {
    if (printed++ == options.limit) return false;
    console.print(write_move(position, move));
    return console.can_print();
  });
  if (!saw_all && console.can_print()) {
    console.say(fmt::format("stopped at {}; there are more, and --limit sets how many are listed",
                            text::counted(options.limit, "move")));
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

Result<Status> count_routes(const PerftOptions& options, const Console& console) {
  const auto history = requested_history(options.position, console);
  if (!history) return fail(history.error());
  const bool divides = options.divide && options.depth > 0;
  console.print(std::to_string(divides ? divided_perft(history->position(), options.depth, console)
                                       : perft(history->position(), options.depth)));
  return Status::Done;
}

}  // namespace

void add_counting_commands(Program& program) {
  const auto [moves, moves_options] =
      program.add(list_moves, "moves", "List the legal moves, one a line", R"(--moves "11-15 22-18")");
  add_number(moves, "--limit", moves_options.limit, "Stop after this many moves");
  add_position_flags(moves, moves_options.position);

  constexpr int deepest = 100;
  const auto [count, options] = program.add(
      count_routes, "perft", "Count every line of play to a depth, ignoring draws", "4 --game chesskers");
  count.add_option("DEPTH", options.depth, "How many plies deep")
      ->type_name("")
      ->required()
      ->transform(whole_number(0, deepest));
  add_switch(count, "--divide", options.divide, "First print the count below each legal move");
  add_position_flags(count, options.position);
}

}  // namespace hopscope::cli
