// Indexing large collections, and searching them. No two games are copies, so the index gains nothing by
// chance.
#include "rules/records/exploring.hpp"

#include <algorithm>

#include "tests/benchmarks/archive_games.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"

namespace hopscope::bench {
namespace {

constexpr std::size_t usual_archive = 25'000;
constexpr std::size_t sought_positions = 40;

// Four squares as they stand, and for either side, which is the slower search.
std::vector<PieceTest> tests_of_some_pattern(const Position& position, Random& random) {
  PiecePattern pattern{position.game(), 0, position.placement()};
  while (count(pattern.squares) < 4)
    pattern.squares |=
        bit(static_cast<Square>(random.below(square_count))) & facts(pattern.game).playable_squares;
  return tests_for(pattern, true);
}

void measure_exploring_of(Report& report, Game rules, std::size_t games) {
  Random random(1);
  std::string text;
  std::vector<Position> sought{Position::start(rules)};
  for (std::size_t game = 0; game < games; ++game) {
    const History history = archive_moves(rules, random, facts(rules).jumps_are_forced ? 0 : 75);
    text += archive_game(history, random);
    if (sought.size() < sought_positions)
      sought.push_back(history.position(std::min(history.plies(), static_cast<int>(sought.size()))));
  }
  const Games file{std::make_shared<const Collection>(Collection::read(std::move(text)).value())};
  const double scale = static_cast<double>(games) / usual_archive;
  const std::string label = fmt::format("{} {} games", games, facts(rules).id);

  const MemoryGauge memory;
  const Stopwatch indexing;
  const std::array files{IndexedGames::of(file)};
  report.figure(label + ", index", indexing.cpu_seconds(), "s", at_most(2 * scale));
  report.figure(label + ", its memory", static_cast<double>(memory.peak_growth_bytes()) / 1e6, "MB",
                at_most(40 * scale));
  report.check(explore(files, sought.front()).tally.games == games, "every game starts at the start");

  const auto slowest = [&](std::string_view what, double milliseconds, const auto& search) {
    double most = 0;
    bool finds_all = true;
    for (const Position& position : sought) {
      const Stopwatch stopwatch;
      finds_all &= search(position).tally.games > 0;
      most = std::max(most, stopwatch.cpu_seconds() * 1000);
    }
    report.check(finds_all, "each search finds a game");
    report.figure(fmt::format("{}, slowest search by {}", label, what), most, "ms", at_most(milliseconds));
  };
  slowest("position", 10, [&](const Position& position) { return explore(files, position); });
  slowest("material", 10 * scale, [&](const Position& position) {
    return explore(files, rules, tests_for(PieceCounts::of(position), true));
  });
  slowest("pattern", 10 * scale, [&](const Position& position) {
    return explore(files, rules, tests_of_some_pattern(position, random));
  });
}

void measure_exploring(Report& report) {
  measure_exploring_of(report, Game::Checkers, usual_archive);
  measure_exploring_of(report, Game::Chesskers, usual_archive);
  measure_exploring_of(report, Game::Checkers, 10 * usual_archive);
}

const Registration exploring_benchmark({"explore", "indexing and searching large collections",
                                        measure_exploring});

}  // namespace
}  // namespace hopscope::bench
