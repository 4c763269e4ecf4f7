// How soon the command line answers in the positions with the most moves.
#include <fmt/core.h>

#include "rules/notation.hpp"
#include "rules/survey/captures.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::bench {
namespace {

// A move that lies deep in the tree: the chain to the piece that is hardest to reach.
Move deep_move(const Position& position) {
  Move deepest;
  for (const auto& [victim, chain] : survey::find_captures(position, position.occupied()).chains) {
    if (chain.hops.size() > deepest.hops.size()) deepest = chain;
  }
  return deepest;
}

// The move that `best --json` names.
Result<Move, MoveFault> best_move_in(const Position& position, const std::string& json) {
  const std::string key = R"("move")";
  const std::size_t start = json.find('"', std::min(json.find(key), json.size()) + key.size()) + 1;
  return read_move(position, json.substr(start, json.find('"', start) - start));
}

void measure_huge_commands(Report& report) {
  for (int number = 1; const std::string_view fen : test::huge_positions) {
    const Position position = test::position(fen);
    const auto timed = [&](std::string_view label, std::vector<std::string> words,
                           std::optional<Target> target) {
      words.insert(words.end(), {"--fen", std::string(fen)});
      const Stopwatch stopwatch;
      test::Printed printed = test::run_cli(words);
      report.figure(fmt::format("position {}, {}", number, label), stopwatch.cpu_seconds(), "s", target);
      report.check(printed.status == 0, fmt::format("{} succeeds: {}", label, printed.err));
      return printed;
    };
    report.check(timed("moves", {"moves"}, at_most(1)).lines().size() == 10'000, "moves lists 10,000 moves");

    const Move deep = deep_move(position);
    const std::string explained = timed("explain", {"explain", write_move(position, deep)}, at_most(1)).out;
    report.check(explained.find(fmt::format("Hop {}:", deep.length())) != std::string::npos,
                 "explain tells of the last hop");

    const std::string quick =
        timed("best --nodes 200000", {"best", "--nodes", "200000", "--json"}, at_most(1)).out;
    report.check(best_move_in(position, quick).has_value(), "best names a legal move");
    const std::string trace = timed("trace", {"trace"}, at_most(1)).out;
    report.check(best_move_in(position, trace).has_value(), "trace names a legal move");
    if (number == 1) {
      const auto best = best_move_in(
          position, timed("best --nodes 1000000", {"best", "--nodes", "1000000", "--json"}, {}).out);
      report.check(best && position.after(*best).outcome() == Outcome{Ending::KingTaken, Side::First},
                   "best --nodes 1000000 takes the king");
    }
    ++number;
  }
}

const Registration huge_commands_benchmark({"huge-commands",
                                            "moves, explain, best and trace in the three huge positions",
                                            measure_huge_commands});

}  // namespace
}  // namespace hopscope::bench
