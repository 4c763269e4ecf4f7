// Whether the cost of a long game's review, and of an endless line of UCI, keeps in proportion.
#include <fmt/core.h>

#include "ai/outside/uci_engine.hpp"
#include "posix/processes.hpp"
#include "rules/records/writer.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::bench {
namespace {

// Two kings that go to and fro, so that every stretch of the game is as hard as any other.
double seconds_to_review(int plies, Report& report) {
  History game = test::history("B:WK32:BK1");
  constexpr std::array<std::string_view, 4> round_trip{"1-5", "32-28", "5-1", "28-32"};
  while (game.plies() < plies) game.play(test::move(game.position(), round_trip[game.plies() % 4]));
  const std::string file = write_game(Record(game));

  const Stopwatch stopwatch;
  const test::Printed printed = test::run_cli({"review", "-", "--nodes", "1000"}, file);
  const double seconds = stopwatch.cpu_seconds();
  report.check(printed.status == 0 && printed.out.size() >= file.size(), "the whole game is reviewed");
  report.figure(fmt::format("{} plies", plies), seconds, "s");
  return seconds;
}

void measure_long_review(Report& report) {
  const double shorter = seconds_to_review(2'000, report);
  report.figure("the longer against the shorter", seconds_to_review(20'000, report) / shorter, "times",
                at_most(13));
}

class EndlessLine final : public std::streambuf {
 protected:
  int_type underflow() override {
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return block_.front();
  }

 private:
  std::string block_ = std::string(4096, 'x');
};

template <class Refusal>
void measure_refusal(std::string_view label, Report& report, Refusal refusal) {
  const MemoryGauge memory;
  const Stopwatch stopwatch;
  report.check(refusal().find("1 MiB") != std::string::npos, "the line is refused by its limit");
  report.figure(fmt::format("{}, time", label), stopwatch.cpu_seconds(), "s", at_most(1));
  report.figure(fmt::format("{}, peak memory", label), static_cast<double>(memory.peak_growth_bytes()) / 1e6,
                "MB", at_most(16));
}

void measure_endless_lines(Report& report) {
  measure_refusal("to uci", report, [] {
    EndlessLine line;
    std::istream in(&line);
    std::ostringstream out;
    std::ostringstream err;
    cli::run({"uci"}, in, out, err);
    return err.str();
  });
  measure_refusal("from an outside engine", report, [] {
    const auto name = ai::UciEngine("cat /dev/zero", posix::start_engine, {}).greet(Game::Checkers);
    return name ? "" : name.error().message();
  });
}

const Registration long_review_benchmark({"long-review", "reviewing 2,000 and 20,000 plies",
                                          measure_long_review});
const Registration endless_line_benchmark({"endless-line", "a line of UCI that never ends, in and out",
                                           measure_endless_lines});

}  // namespace
}  // namespace hopscope::bench
