// The puzzles command: mines new puzzles, or checks old ones.
#include <algorithm>

#include <fmt/core.h>

#include "ai/puzzles/mining.hpp"
#include "ai/puzzles/puzzle_file.hpp"
#include "cli/flags/input.hpp"
#include "cli/learning/commands.hpp"
#include "rules/basics/random.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

struct PuzzlesOptions {
  std::optional<Game> game;
  int count = 10;
  std::uint64_t seed = 1;
  std::uint64_t nodes = ai::puzzle_check_nodes;
  bool verify = false;
  std::optional<int> sample;
  std::optional<std::string> file;
  std::optional<std::string> keep;
  std::string encoding;
};

Result<std::vector<ai::Puzzle>> puzzles_in_file(const std::string& path, const std::string& encoding,
                                                const Console& console) {
  constexpr std::size_t largest_file = std::size_t{16} << 20U;
  const auto text = read_input(path, largest_file, encoding, console);
  if (!text) return fail(text.error());
  return read_text(*text).and_then(ai::read_puzzles).map_error([&](const Fault& fault) {
    return fault.within(input_name(path));
  });
}

Result<Status> mine_and_print(const PuzzlesOptions& options, const Console& console) {
  constexpr int most_games_for_each = 200;
  constexpr int games_between_reports = 20;
  const int count = options.count;
  ai::MiningPlan plan{.game = options.game.value_or(Game::Checkers),
                      .count = count,
                      .seed = options.seed,
                      .most_games = count * most_games_for_each,
                      .check_nodes = options.nodes};
  if (options.keep) {
    auto kept = puzzles_in_file(*options.keep, options.encoding, console);
    if (!kept) return fail(kept.error());
    if (!std::ranges::all_of(*kept, [&](const ai::Puzzle& puzzle) { return puzzle.game() == plan.game; }))
      return fail(input_name(*options.keep),
                  fmt::format("not all of its puzzles are for {}", facts(plan.game).id));
    plan.kept = std::move(*kept);
  }
  const std::vector<ai::Puzzle> puzzles = ai::mine_puzzles(plan, [&](int games, int found) {
    if (games % games_between_reports == 0 || found == count || games == plan.most_games)
      console.say(fmt::format("{} of {} found in {}", found, count, text::counted(games, "game")));
  });
  console.out << ai::write_puzzles(puzzles);
  return Status::Done;
}

Result<std::vector<ai::Puzzle>> puzzles_to_verify(const PuzzlesOptions& options, const Console& console) {
  if (options.file) return puzzles_in_file(*options.file, options.encoding, console);
  std::vector<ai::Puzzle> puzzles;
  for (const Game game : all_games) {
    if (options.game && options.game != game) continue;
    puzzles.insert(puzzles.end(), ai::shipped_puzzles(game).begin(), ai::shipped_puzzles(game).end());
  }
  return puzzles;
}

Result<Status> verify_and_report(const PuzzlesOptions& options, const Console& console) {
  Result<std::vector<ai::Puzzle>> puzzles = puzzles_to_verify(options, console);
  if (!puzzles) return fail(puzzles.error());
  if (puzzles->empty()) return fail("", "there are no puzzles to verify");
  if (options.sample && *options.sample < std::ssize(*puzzles)) {
    Random(options.seed).shuffle(*puzzles);
    puzzles->erase(puzzles->begin() + *options.sample, puzzles->end());
  }
  int unsound = 0;
  for (const ai::Puzzle& puzzle : *puzzles) {
    if (!console.can_print()) break;
    const Result<void> verdict = ai::verify(puzzle, {options.nodes});
    unsound += verdict ? 0 : 1;
    console.print(fmt::format("{}\t{}", puzzle.id, verdict ? "ok" : verdict.error().message()));
  }
  if (unsound == 0) return Status::Done;
  return fail("", fmt::format("faults in {} of {}", unsound, text::counted(std::ssize(*puzzles), "puzzle")));
}

Result<Status> mine_or_verify(const PuzzlesOptions& options, const Console& console) {
  if (options.verify && !options.keep) return verify_and_report(options, console);
  if (!options.verify && !options.file && !options.sample) return mine_and_print(options, console);
  console.say(options.verify ? "--keep is for mining, so it cannot go with --verify"
                             : "--file and --sample choose the puzzles to check, so they need --verify");
  return Status::BadUsage;
}

}  // namespace

void add_puzzles_command(Program& program) {
  const auto [command, options] =
      program.add(mine_or_verify, "puzzles", "Mine puzzles from the engine's own games, or verify them",
                  "--game chesskers --count 20 > puzzles.tsv");
  add_game(command, options.game, "The game");
  add_number(command, "--count", options.count, "How many puzzles to mine", 1, 100'000);
  add_number(command, "--seed", options.seed, "Picks another series of games, or another sample");
  add_number(command, "--nodes", options.nodes, "The budget of each search that checks a puzzle", 1'000,
             1'000'000'000);
  add_text(command, "--keep", options.keep, "Start with this file's puzzles, or - for standard input")
      ->type_name("FILE");
  add_switch(command, "--verify", options.verify,
             "Check the shipped puzzles: each one's id, and ok or its fault");
  add_number(command, "--sample", options.sample, "Check only this many, picked at random", 1, 100'000);
  add_text(command, "--file", options.file, "Check this file instead, or - for standard input")
      ->type_name("FILE");
  add_encoding(command, options.encoding);
}

}  // namespace hopscope::cli
