// The puzzles command: mines new puzzles, or checks old ones.
#include <fmt/core.h>

#include "ai/puzzles/mining.hpp"
#include "ai/puzzles/puzzle_file.hpp"
#include "cli/game_flag.hpp"
#include "cli/input.hpp"
#include "cli/learning/commands.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

std::uint64_t check_budget(const Arguments& arguments) {
  return static_cast<std::uint64_t>(arguments.number("--nodes").value());
}

Status mine_and_print(const Arguments& arguments, const Console& console) {
  constexpr int most_games_for_each = 200;
  constexpr int games_between_reports = 20;
  const int count = static_cast<int>(arguments.number("--count").value());
  const ai::MiningPlan plan{.game = requested_game(arguments),
                            .count = count,
                            .seed = static_cast<std::uint64_t>(arguments.number("--seed").value()),
                            .most_games = count * most_games_for_each,
                            .check_nodes = check_budget(arguments)};
  const std::vector<ai::Puzzle> puzzles = ai::mine_puzzles(plan, [&](int games, int found) {
    if (games % games_between_reports == 0 || found == count || games == plan.most_games)
      console.say(fmt::format("{} of {} found in {}", found, count, text::counted(games, "game")));
  });
  console.out << ai::write_puzzles(puzzles);
  return Status::Done;
}

Result<std::vector<ai::Puzzle>> puzzles_in_file(const std::string& path, const Arguments& arguments,
                                                const Console& console) {
  constexpr std::size_t largest_file = std::size_t{16} << 20U;
  const auto text = read_input(path, largest_file, arguments, console);
  if (!text) return fail(text.error());
  return read_text(*text).and_then(ai::read_puzzles).map_error([&](const Fault& fault) {
    return fault.within(input_name(path));
  });
}

Result<std::vector<ai::Puzzle>> puzzles_to_verify(const Arguments& arguments, const Console& console) {
  if (const auto path = arguments.text("--file")) return puzzles_in_file(*path, arguments, console);
  std::vector<ai::Puzzle> puzzles;
  for (const Game game : all_games) {
    if (arguments.has("--game") && arguments.text("--game") != facts(game).id) continue;
    puzzles.insert(puzzles.end(), ai::shipped_puzzles(game).begin(), ai::shipped_puzzles(game).end());
  }
  return puzzles;
}

Result<Status> verify_and_report(const Arguments& arguments, const Console& console) {
  const Result<std::vector<ai::Puzzle>> puzzles = puzzles_to_verify(arguments, console);
  if (!puzzles) return fail(puzzles.error());
  if (puzzles->empty()) return fail("", "there are no puzzles to verify");
  int unsound = 0;
  for (const ai::Puzzle& puzzle : *puzzles) {
    if (!console.can_print()) break;
    const Result<void> verdict = ai::verify(puzzle, {check_budget(arguments)});
    unsound += verdict ? 0 : 1;
    console.print(fmt::format("{}\t{}", puzzle.id, verdict ? "ok" : verdict.error().message()));
  }
  if (unsound == 0) return Status::Done;
  return fail("", fmt::format("faults in {} of {}", unsound, text::counted(std::ssize(*puzzles), "puzzle")));
}

Result<Status> mine_or_verify(const Arguments& arguments, const Console& console) {
  if (arguments.has("--verify")) return verify_and_report(arguments, console);
  if (!arguments.has("--file")) return mine_and_print(arguments, console);
  console.say("--file names the puzzles to check, so it needs --verify");
  return Status::BadUsage;
}

}  // namespace

Command puzzles_command() {
  return {
      .name = "puzzles",
      .summary = "Mine puzzles from the engine's own games, or verify them",
      .example = "--game chesskers --count 20 > puzzles.tsv",
      .parameters =
          {game_option("The game"),
           number_option("--count", "How many puzzles to mine", {1, 100'000}, 10),
           number_option("--seed", "Picks another series of games", {}, 1),
           number_option("--nodes", "The budget of each search that checks a puzzle", {1'000, 1'000'000'000},
                         ai::puzzle_check_nodes),
           {.name = "--verify", .help = "Check the shipped puzzles: each one's id, and ok or its fault"},
           {.name = "--file", .help = "Check this file instead, or - for standard input", .value = "FILE"},
           encoding_option()},
      .action = mine_or_verify};
}

}  // namespace hopscope::cli
