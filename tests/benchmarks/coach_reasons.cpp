// How many of the moves that the coach marks get each kind of reason, and how many get none.
#include <map>

#include <fmt/core.h>

#include "ai/coach/review.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"
#include "tests/support/reason_kinds.hpp"
#include "tests/support/self_play.hpp"

namespace hopscope::bench {
namespace {

constexpr int games_of_each_kind = 100;

// Moves are judged with the window's budget, so only one in `stride` is. An odd stride takes both sides'.
void count_reasons(Report& report, Game rules, int stride) {
  const Stopwatch watch;
  std::map<std::string_view, int> kinds{{"no reason", 0}};
  int marked = 0;
  for (int seed = 0; seed < games_of_each_kind; ++seed) {
    const History game = test::learners_game(rules, static_cast<std::uint64_t>(seed));
    for (int ply = seed % stride; ply < game.plies(); ply += stride) {
      const ai::Judgement judgement = ai::judge_ply(game, ply);
      if (judgement.does_as_well()) continue;
      ++marked;
      ++kinds[test::kind_of(judgement.for_played)];
    }
  }
  const auto label = [&](std::string_view what) { return fmt::format("{}: {}", facts(rules).id, what); };
  report.figure(label("marked"), marked, "moves");
  for (const auto& [kind, moves] : kinds)
    report.figure(label(kind), 100.0 * moves / marked, "%",
                  kind == "no reason" ? std::optional(at_most(5)) : std::nullopt);
  report.figure(label("processor time"), watch.cpu_seconds(), "s");
}

void measure_reasons(Report& report) {
  count_reasons(report, Game::Checkers, 9);
  count_reasons(report, Game::Chesskers, 13);
}

const Registration reasons_benchmark({"reasons",
                                      "the coach's reasons for the slips of 200 games at levels 2 to 6",
                                      measure_reasons});

}  // namespace
}  // namespace hopscope::bench
