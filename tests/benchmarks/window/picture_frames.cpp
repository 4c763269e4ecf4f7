// Frames while a picture of over 5,000 nodes is zoomed and played, and the search box on a million nodes.
#include <fmt/core.h>

#include "ai/trace/filter.hpp"
#include "app/debugger/debugger.hpp"
#include "imgui_layer/debugger/debugger_view.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/window/headless.hpp"

namespace hopscope::bench {
namespace {

void measure_picture_of(Report& report, const History& start, int depth) {
  const Game game = start.game();
  Headless program;
  app::Debugger& debugger = program.app().debugger();
  app::Illustration& picture = debugger.illustration();
  program.app().open_in_study(Record(start));
  program.frame();
  debugger.show(
      ai::trace_plies(start, {.depth = depth, .techniques = ai::Techniques::plain_minimax()}, depth, 100'000)
          .value());
  program.shell().reveal(ui::search_picture_panel);
  picture.set_plies(depth);
  while (picture.pictures().empty() || picture.plies() < depth) {
    picture.set_plies(depth);
    program.frame();
  }
  const ui::Rect tree = program.locate("tree").value();
  const std::size_t first = program.frame_seconds().size();
  program.app().preferences().set(app::Illustration::steps_a_second, 100);
  for (int i = 0; i < 300; ++i) {
    program.push(ui::MouseMove{ImLerp(tree.Min, tree.Max, 0.3F + static_cast<float>(i % 20) / 50)});
    if (i < 200) program.push(ui::WheelTurn{{0, i < 100 ? 0.3F : -0.3F}});
    if (i == 200) {
      picture.go_to_step(picture.step() - 500);
      picture.play();
    }
    program.frame();
  }
  const std::vector<double> seconds(program.frame_seconds().begin() + static_cast<std::ptrdiff_t>(first),
                                    program.frame_seconds().end());
  report.figure(fmt::format("{}, nodes drawn", facts(game).id),
                static_cast<double>(picture.pictures().front().nodes().size()), "nodes", at_least(5000));
  report.figure(fmt::format("{}, frame at the 99th percentile", facts(game).id),
                1000 * percentile(seconds, 99), "ms", at_most(4));
}

void measure_picture_frames(Report& report) {
  measure_picture_of(report, History(Game::Checkers), 5);
  // Three plies from the start are more nodes than a picture holds.
  measure_picture_of(
      report, History(Position::from_fen(Game::Chesskers, "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w").value()), 3);
}

void measure_search_box(Report& report) {
  for (const auto& [game, move] : {std::pair{Game::Checkers, "11-15"}, std::pair{Game::Chesskers, "Nf3"}}) {
    const ai::Trace trace =
        ai::trace_plies(History(game), {.nodes = 1'200'000}, ai::deepest_ply, 2'000'000).value();
    report.figure(fmt::format("{}, nodes", facts(game).id), static_cast<double>(trace.nodes().size()) / 1e6,
                  "million");
    for (const std::string_view query : {move, "cutoff >0.1"}) {
      const Stopwatch stopwatch;
      report.check(!ai::filter_nodes(trace, ai::read_node_filter(query).value()).empty(), "some node passes");
      report.figure(fmt::format("{}, {}", facts(game).id, query), stopwatch.cpu_seconds(), "s", at_most(0.5));
    }
  }
}

const Registration picture_frames_benchmark(
    {"picture-frames", "building frames while a large picture of a search is zoomed and played",
     measure_picture_frames});
const Registration search_box_benchmark({"search-box", "filtering a million nodes", measure_search_box});

}  // namespace
}  // namespace hopscope::bench
