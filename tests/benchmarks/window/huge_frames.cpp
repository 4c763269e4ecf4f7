// Frames and memory in the positions with the most moves, while they are counted, filtered and searched for
// threats.
#include <fmt/core.h>

#include "app/explorer/move_explorer.hpp"
#include "app/explorer/threats.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/window/headless.hpp"

namespace hopscope::bench {
namespace {

constexpr std::array<std::uint64_t, 3> huge_move_counts{841'582, 59'571'057, 831'845'117};

// The threats of the huge positions are settled by short chains. This one, a pawn away from the third, has a
// piece that only a long walk shows to be safe.
constexpr std::string_view slow_threats = "3q2kr/2p1p1b1/rpnp1p2/p3N1pp/1P1PB1n1/P1P1P1P1/1B1QPPb1/RN1K1R2 w";

constexpr int least_browsed_frames = 400;

// A person who never lets the pointer rest on the list, and scrolls it up and down.
class Browsing {
 public:
  explicit Browsing(Headless& program)
      : program_(program), list_(program.locate("Legal moves panel").value()) {}

  // For some frames, and then until the background work is over. Returns the seconds that this took.
  double until_idle(int least_frames = 2) {
    const Stopwatch stopwatch;
    for (int i = 0; i < least_frames || program_.busy(); ++i) frame();
    frame();
    return stopwatch.wall_seconds();
  }

  // Opens the branch with the most moves, and its largest branch in turn, to the end. Returns how deep that
  // is.
  int open_the_largest_branches() {
    app::MoveExplorer& explorer = program_.app().explorer();
    for (int depth = 1;; ++depth) {
      const auto weight = [&](const app::MoveRow& row) {
        return row.depth == depth && row.has_branch && !row.open ? row.tally.moves : 0;
      };
      const app::MoveRow largest = std::ranges::max(explorer.tree().rows(), {}, weight);
      if (weight(largest) == 0) return depth;
      explorer.set_open(largest.move, true);
      until_idle(10);
    }
  }

 private:
  void frame() {
    const float share = 0.3F + 0.6F * static_cast<float>(frames_ % 17) / 17;
    program_.push(ui::MouseMove{{list_.GetCenter().x, ImLerp(list_.Min.y, list_.Max.y, share)}});
    if (frames_ % 4 == 0) program_.push(ui::WheelTurn{{0, frames_ / 80 % 2 == 0 ? -1.0F : 1.0F}});
    ++frames_;
    program_.frame();
  }

  Headless& program_;
  ui::Rect list_;
  int frames_ = 0;
};

void browse_huge_position(Report& report, std::size_t which) {
  const auto label = [&](std::string_view what) { return fmt::format("position {}, {}", which + 1, what); };
  const History line = test::history(test::huge_positions[which]);
  Headless program;
  app::Application& app = program.app();
  app.choose_mode(app::ModeId::Study);
  Browsing browsing(program);

  app.open_in_study(Record(line));
  report.figure(label("all moves counted in"), browsing.until_idle(), "s");
  const survey::Tally total = app.explorer().tree().total();
  report.check(total.complete && total.moves == huge_move_counts[which], label("the count is exact"));

  app.preferences().set(app::MoveExplorer::sorted_by_gain, true);
  report.figure(label("branches opened to a depth of"), browsing.open_the_largest_branches(), "hops");

  survey::MoveFilter takes_a_king;
  takes_a_king.traits.set(survey::Trait::King);
  app.explorer().set_filter(takes_a_king);
  report.figure(label("filtered in"), browsing.until_idle(), "s");
  report.check(app.explorer().tree().total().complete, label("the filter is applied to every move"));

  // The huge move set becomes the opponent's, so that it is the one searched for threats.
  app.explorer().set_filter({});
  app.open_in_study(Record(History(line.position().after_pass())));
  app.preferences().set(app::settings::threats_shown, true);
  app.preferences().set(app.threats().kings_shown(), true);
  report.figure(label("threats found in"), browsing.until_idle(), "s");
  const app::Threats::Summary threats = app.threats().summary().value();
  report.check(threats.complete && threats.pieces > 0, label("the look for threats is complete"));

  if (which + 1 == test::huge_positions.size()) {
    app.open_in_study(Record(test::history(slow_threats)));
    report.figure(label("a pawn moved, threats found in"), browsing.until_idle(), "s");
  }

  // A percentile needs enough frames, and the first position is done with in a moment.
  app.open_in_study(Record(line));
  browsing.until_idle(least_browsed_frames);
  const std::vector<double>& frames = program.frame_seconds();
  report.figure(label("frames built"), static_cast<double>(frames.size()), "frames");
  report.figure(label("frame, median"), percentile(frames, 50) * 1e3, "ms");
  report.figure(label("frame, 99th percentile"), percentile(frames, 99) * 1e3, "ms", at_most(2));
}

void measure_huge_frames(Report& report) {
  const MemoryGauge from_here;
  for (std::size_t which = 0; which < test::huge_positions.size(); ++which)
    browse_huge_position(report, which);
  report.figure("peak memory of the process", static_cast<double>(peak_memory_bytes()) / 1e6, "MB",
                at_most(512));
}

const Registration huge_frames_benchmark({"huge-frames", "frames and memory in the three huge positions",
                                          measure_huge_frames});

}  // namespace
}  // namespace hopscope::bench
