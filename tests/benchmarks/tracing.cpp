// What tracing a ten-million-node search costs, and how long its nodes take to open.
#include <algorithm>

#include <fmt/core.h>

#include "ai/trace/trace.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"

namespace hopscope::bench {
namespace {

void measure_tracing_of(Game game, Report& report) {
  const int rounds = game == Game::Checkers ? 5 : 2;  // the quicker search is the noisier
  const ai::SearchSettings settings{.nodes = 10'000'000};
  const History start(game);
  const auto label = [&](std::string_view what) { return fmt::format("{}, {}", facts(game).id, what); };

  // The two take turns, and each counts its best, so that a busy spell does not fall on one alone.
  const MemoryGauge memory;
  double plain_seconds = 1e9;
  double traced_seconds = 1e9;
  std::optional<ai::Trace> trace;
  for (int round = 0; round < rounds; ++round) {
    const Stopwatch plain;
    const ai::SearchResult result = ai::search(start, settings);
    plain_seconds = std::min(plain_seconds, plain.cpu_seconds());
    const Stopwatch traced;
    trace = ai::trace_search(start, settings);
    traced_seconds = std::min(traced_seconds, traced.cpu_seconds());
    report.check(trace->result() == result, "tracing does not change the result");
  }
  report.figure(label("search"), plain_seconds, "s");
  report.figure(label("cost of recording"), 100 * (traced_seconds / plain_seconds - 1), "%", at_most(30));

  // The later a node, the more of the search has to be repeated.
  double slowest = 0;
  for (ai::TraceNodeId id : {trace->visited() / 2, trace->visited()}) {
    while (trace->find(id) != nullptr) --id;
    const Stopwatch opening;
    trace = trace->opened(id).value();
    slowest = std::max(slowest, opening.cpu_seconds());
    report.check(trace->find(id) != nullptr, "an opened node is recorded");
  }
  report.figure(label("slowest opening"), slowest / plain_seconds, "searches", at_most(1.5));
  report.figure(label("trace"), static_cast<double>(trace->nodes().size_bytes()) / 1e6, "MB", at_most(256));
  report.figure(label("peak memory, table included"), static_cast<double>(memory.peak_growth_bytes()) / 1e6,
                "MB");
}

void measure_tracing(Report& report) {
  for (const Game game : {Game::Checkers, Game::Chesskers}) measure_tracing_of(game, report);
}

const Registration tracing_benchmark({"tracing", "recording and opening a search of ten million nodes",
                                      measure_tracing});

}  // namespace
}  // namespace hopscope::bench
