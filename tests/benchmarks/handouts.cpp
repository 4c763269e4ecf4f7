// Whether a handout's time and memory keep in step with its file.
#include <fmt/core.h>

#include "ai/puzzles/puzzle.hpp"
#include "rules/records/writer.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"
#include "tests/cli/running.hpp"

namespace hopscope::bench {
namespace {

double seconds_to_hand_out(std::size_t problems, Report& report) {
  const auto puzzles = ai::shipped_puzzles(Game::Checkers);
  std::string file;
  for (std::size_t i = 0; i < problems; ++i) {
    Record record(puzzles[i % puzzles.size()].position);
    record.follow(Record::root, puzzles[i % puzzles.size()].solution);
    file += write_game(record) + '\n';
  }
  const MemoryGauge memory;
  const Stopwatch stopwatch;
  const test::Printed printed = test::run_cli({"handout", "-", "--site", "https://club.example/"}, file);
  const double seconds = stopwatch.cpu_seconds();
  report.check(printed.status == 0, "every problem is printed");
  report.figure(fmt::format("{} problems", problems), seconds, "s");
  report.figure("its page", static_cast<double>(printed.out.size()) / 1e6, "MB");
  report.figure("peak memory", static_cast<double>(memory.peak_growth_bytes()) / 1e6, "MB");
  return seconds;
}

void measure_handouts(Report& report) {
  const double shorter = seconds_to_hand_out(500, report);
  report.figure("the longer against the shorter", seconds_to_hand_out(5'000, report) / shorter, "times",
                at_most(13));
}

const Registration handout_benchmark({"handout", "handouts of 500 and 5,000 problems with QR codes",
                                      measure_handouts});

}  // namespace
}  // namespace hopscope::bench
