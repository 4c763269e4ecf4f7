// The commands that list and count moves: moves and perft.
#include <fmt/core.h>

#include "ai/outside/perft_check.hpp"
#include "cli/flags/json_output.hpp"
#include "cli/flags/position_flags.hpp"
#include "cli/rules/commands.hpp"
#include "cli/rules/perft_against.hpp"
#include "posix/processes.hpp"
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
  std::optional<std::string> against;
  int patience = 60'000;
  bool json = false;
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

Result<Status> count_routes(const PerftOptions& options, const Console& console) {
  const auto history = requested_history(options.position, console);
  if (!history) return fail(history.error());
  if (options.against) {
    ai::UciEngine engine(*options.against, posix::start_engine, std::chrono::milliseconds(options.patience));
    return compare_perft(engine, *history, options.depth, options.json, console);
  }
  const auto print_line = [&](const ai::MoveCount& line) {
    console.print(fmt::format("{} {}", line.move, line.count));
    return console.can_print();
  };
  const auto total = options.divide ? ai::divide(history->position(), options.depth, print_line)
                                    : perft(history->position(), options.depth);
  if (total) console.print(std::to_string(*total));
  return Status::Done;
}

}  // namespace

void add_counting_commands(Program& program) {
  const auto [moves, moves_options] =
      program.add(list_moves, "moves", "List the legal moves, one a line", R"(--moves "11-15 22-18")");
  add_number(moves, "--limit", moves_options.limit, "Stop after this many moves");
  add_position_flags(moves, moves_options.position);

  const auto [count, options] = program.add(
      count_routes, "perft", "Count every line of play to a depth, ignoring draws", "4 --game chesskers");
  count.add_option("DEPTH", options.depth, "How many plies deep")
      ->type_name("")
      ->required()
      ->transform(whole_number(0, ai::deepest_perft));
  add_switch(count, "--divide", options.divide, "First print the count below each legal move, sorted");
  CLI::Option* against = add_text(count, "--against", options.against,
                                  "Find where this UCI engine's moves differ from the rules")
                             ->type_name("COMMAND")
                             ->excludes("--divide");
  add_number(count, "--patience", options.patience, "How many milliseconds it may take over one count", 1,
             INT32_MAX)
      ->needs(against);
  add_json(count, options.json);
  count.get_option("--json")->needs(against);
  add_position_flags(count, options.position);
}

}  // namespace hopscope::cli
