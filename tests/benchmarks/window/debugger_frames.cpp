// Frames while a large search is looked into, in each of the debugger's tabs.
#include <fmt/core.h>

#include "app/debugger/debugger.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/window/headless.hpp"

namespace hopscope::bench {
namespace {

void inspect_search(Report& report, std::string_view name, const History& game, std::uint64_t nodes) {
  Headless program;
  app::Debugger& debugger = program.app().debugger();
  program.app().open_in_study(Record(game));
  const ui::Rect panel = program.locate("Search tree panel").value();
  const auto look = [&](int frames) {
    for (int i = 0; i < frames || debugger.is_searching() || debugger.inspection()->is_working(); ++i) {
      program.push(ui::MouseMove{ImLerp(panel.Min, panel.Max, 0.3F + static_cast<float>(i % 20) / 30)});
      program.frame();
    }
  };
  debugger.show_search(game, {.nodes = nodes});
  look(50);

  const ai::TraceNodeId late = debugger.trace()->deciding_root()->end_id() - 1000;
  debugger.inspection()->go_to(late);
  look(100);
  report.check(debugger.inspection()->moment() == ai::Moment{late}, "a late node is reached");

  debugger.choose_tab(app::Debugger::Tab::Step);
  for (int step = 0; step < 50; ++step) {
    debugger.inspection()->step(ai::StepKind::Into);
    look(1);
  }
  debugger.analysis().turn(true);
  using enum app::Debugger::Tab;
  for (const auto tab : {Chart, WhyNot, Analysis, Terms, Compare}) {
    debugger.choose_tab(tab);
    look(60);
  }
  report.figure(fmt::format("{}, frame at the 99th percentile", name),
                1000 * percentile(program.frame_seconds(), 99), "ms", at_most(2));
}

void measure_debugger_frames(Report& report) {
  inspect_search(report, "checkers, 10 million nodes", History(Game::Checkers), 10'000'000);
  inspect_search(report, "the largest position, 1 million nodes", test::history(test::huge_positions[2]),
                 1'000'000);
}

const Registration debugger_frames_benchmark(
    {"debugger-frames", "building frames while a large search is opened, stepped and charted",
     measure_debugger_frames});

}  // namespace
}  // namespace hopscope::bench
