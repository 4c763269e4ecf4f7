// What the engine promises about time: the highest level, and cancelling.
#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "ai/trace/trace.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::bench {
namespace {

// An opening, a middle game and an ending, from a game between two middling levels.
std::vector<History> stages_of_a_game(Game game) {
  constexpr int plies_apart = 16;
  std::vector<History> stages;
  History played(game);
  while (stages.size() < 3 && !played.outcome()) {
    if (played.plies() >= plies_apart * std::ssize(stages) && played.position().forced_pieces() == 0)
      stages.push_back(played);
    played.play(ai::search(played, ai::level_settings(game, 8)).move.value());
  }
  return stages;
}

void measure_highest_level(Report& report) {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    for (const History& stage : stages_of_a_game(game)) {
      const Stopwatch stopwatch;
      const ai::Trace trace = ai::trace_search(stage, ai::level_settings(game, ai::highest_level));
      report.figure(
          fmt::format("{}, ply {}, to depth {}", facts(game).id, stage.plies(), trace.result().depth),
          stopwatch.cpu_seconds(), "s", at_most(3));
    }
  }
}

// The stop comes from within, as an iteration ends, so the time to return is all on this thread's clock. It
// includes giving back the table.
void measure_cancelling(Report& report) {
  for (const History& game :
       {History(Game::Checkers), History(Game::Chesskers), test::history(test::huge_positions[2])}) {
    double slowest = 0;
    for (const std::uint64_t nodes : {0, 1, 100'000, 5'000'000}) {
      std::stop_source stop;
      Stopwatch since_stop;
      if (nodes == 0) stop.request_stop();
      const ai::Trace trace =
          ai::trace_search(game, {}, stop.get_token(), [&](const ai::SearchResult& so_far) {
            if (so_far.nodes >= nodes && stop.request_stop()) since_stop = Stopwatch();
          });
      if (stop.stop_requested()) slowest = std::max(slowest, since_stop.cpu_seconds());
      report.check(trace.result().move.has_value(), "a cancelled search has a move");
    }
    report.figure(fmt::format("{}, slowest stop", game.position().fen().substr(0, 18)), slowest * 1000, "ms",
                  at_most(20));
  }
}

const Registration level_benchmark({"highest-level", "a move at level 12, traced as in Play",
                                    measure_highest_level});
const Registration cancel_benchmark({"cancel", "how soon a search returns once it is told to stop",
                                     measure_cancelling});

}  // namespace
}  // namespace hopscope::bench
