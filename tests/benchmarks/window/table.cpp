// What the window costs at the table: starting, resting, and building frames while the engine thinks.
#include "app/table/table.hpp"

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/window/headless.hpp"
#include "tests/imgui_layer/support/desktop.hpp"

namespace hopscope::bench {
namespace {

// From starting the real program to its first picture on a virtual display, which draws in software.
void measure_first_frame(Report& report) {
  const test::Desktop desktop;
  const test::World world;
  std::vector<double> seconds;
  for (int run = 0; run < 7; ++run) {
    report.check(test::eventually([&] { return !desktop.shows_a_frame(); }), "the display is clear");
    const Stopwatch stopwatch;
    const test::Process program = desktop.hopscope(world, {});
    report.check(test::eventually([&] { return desktop.shows_a_frame(); }), "a frame appears");
    seconds.push_back(stopwatch.wall_seconds());
  }
  report.figure("median of 7 starts", percentile(seconds, 50), "s", at_most(0.5));
  report.figure("slowest", percentile(seconds, 100), "s");
}

void measure_rest(Report& report) {
  const test::Desktop desktop;
  const test::World world;
  const test::Process program = desktop.hopscope(world, {"--game", "chesskers", "--moves", "e4 c5"});
  report.check(test::eventually([&] { return desktop.shows_a_frame(); }), "a frame appears");
  std::this_thread::sleep_for(std::chrono::seconds(3));
  const double before = program.cpu_seconds();
  const Stopwatch stopwatch;
  std::this_thread::sleep_for(std::chrono::seconds(10));
  report.figure("all threads, on a person's turn",
                100 * (program.cpu_seconds() - before) / stopwatch.wall_seconds(), "% CPU", at_most(1));
}

// The board plays itself at the highest level, while the pointer sweeps across every panel.
void measure_thinking_frames(Report& report) {
  constexpr int frames = 2500;
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    Headless program;
    program.app().choose_game(game);
    app::Table& table = program.app().table();
    table.pin_level(ai::highest_level);
    std::vector<double> while_thinking;
    for (int i = 0; i < frames; ++i) {
      program.push(ui::MouseMove{{static_cast<float>(i * 7 % 1600), static_cast<float>(i * 3 % 900)}});
      program.frame();
      if (table.computer().is_thinking()) while_thinking.push_back(program.frame_seconds().back() * 1e3);
    }
    const auto label = [&](std::string_view what) { return fmt::format("{}, {}", facts(game).id, what); };
    report.check(while_thinking.size() > frames / 4 && table.history().plies() > 3,
                 label("the engine was thinking and moving"));
    report.figure(label("median"), percentile(while_thinking, 50), "ms");
    report.figure(label("99th percentile"), percentile(while_thinking, 99), "ms", at_most(2));
  }
}

const Registration first_frame_benchmark({"first-frame", "from starting the program to its first picture",
                                          measure_first_frame});
const Registration rest_benchmark({"rest", "processor time while nothing happens", measure_rest});
const Registration thinking_benchmark({"frames", "building a frame while the engine thinks",
                                       measure_thinking_frames});

}  // namespace
}  // namespace hopscope::bench
