// Opening and checking large collections. The games are random, with the tags and the length of archive
// games.
#include <fmt/core.h>

#include "rules/records/collection.hpp"
#include "tests/benchmarks/archive_games.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"

namespace hopscope::bench {
namespace {

Result<Collection> opened(std::string bytes) {
  auto text = decode_game_file(bytes);
  std::string().swap(bytes);
  return std::move(text).and_then([](std::string decoded) { return Collection::read(std::move(decoded)); });
}

void measure_nested_comment(Report& report, int depth) {
  constexpr std::size_t comment_bytes = 10'000'000;
  const MemoryGauge memory;
  std::string bytes = "11-15 ";
  for (int level = 0; level < depth; ++level) bytes += "(9-13 ";
  bytes.append("{").append(comment_bytes, 'a').append("}").append(depth, ')');
  const auto collection = opened(std::move(bytes));
  report.check(collection && collection->open(0).record.size() == depth + 1, "every variation is read");
  report.figure(fmt::format("a 10 MB comment {} variations deep, peak memory", depth),
                static_cast<double>(memory.peak_growth_bytes()) / 1e6, "MB", at_most(50));
}

void measure_archive(Report& report, const std::string& block, std::size_t games_in_block,
                     std::size_t blocks) {
  const std::size_t games = games_in_block * blocks;
  const MemoryGauge memory;
  std::string bytes;
  bytes.reserve(block.size() * blocks);
  for (std::size_t i = 0; i < blocks; ++i) bytes += block;
  const auto file_size = static_cast<double>(bytes.size());

  const Stopwatch stopwatch;
  const auto collection = opened(std::move(bytes));
  const double seconds = stopwatch.cpu_seconds();
  const auto peak = static_cast<double>(memory.peak_growth_bytes());
  report.check(collection && collection->size() == games && collection->faulty_games() == 0,
               "every game is read");
  if (!collection) return;

  double plies = 0;
  for (std::size_t game = 0; game < collection->size(); ++game) plies += collection->summary(game).plies;
  const std::string label = fmt::format("{} games, {:.1f} MB", games, file_size / 1e6);
  report.figure(label + ", plies", plies, "plies");
  report.figure(label + ", open and check", seconds, "s", at_most(static_cast<double>(games) / 25'000));
  report.figure(label + ", peak memory", peak / file_size, "x the file", at_most(4));
}

void measure_game_files(Report& report) {
  constexpr std::size_t games = 25'000;
  Random random(1);
  std::string block;
  for (std::size_t i = 0; i < games; ++i)
    block += archive_game(archive_moves(Game::Checkers, random), random);
  measure_archive(report, block, games, 1);
  measure_archive(report, block, games, 10);
  measure_archive(report, "1. 11-15 *\n", 1, 1'000'000);
  for (const int depth : {0, 100}) measure_nested_comment(report, depth);
}

const Registration game_files_benchmark({"files", "opening and checking large and awkward files",
                                         measure_game_files});

}  // namespace
}  // namespace hopscope::bench
