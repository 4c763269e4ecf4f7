// How long a trace of a million nodes takes to read and to audit.
#include "ai/audit/audit.hpp"

#include <fmt/core.h>

#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"

namespace hopscope::bench {
namespace {

void measure_audit(Report& report) {
  constexpr std::size_t nodes = ai::most_exported_nodes;
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    // Following chains is paid for from the budget too, so it is raised until the tree has a million nodes.
    const auto traced = [&](std::uint64_t budget) {
      return ai::trace_plies(History(game), {.nodes = budget}, ai::deepest_trace, 2 * nodes).value();
    };
    std::string json = ai::trace_json(traced(nodes * std::uint64_t{nodes} / traced(nodes).nodes().size()));
    const Stopwatch reading;
    const ai::Trace trace = ai::read_trace(std::move(json)).value();
    const double reading_seconds = reading.cpu_seconds();
    const Stopwatch auditing;
    const ai::audit::Findings findings = ai::audit::examine(trace);
    const double auditing_seconds = auditing.cpu_seconds();

    const auto label = [&](std::string_view what) { return fmt::format("{}, {}", facts(game).id, what); };
    report.check(findings.all().empty(), "Hopscope's own search has no finding");
    report.figure(label("nodes"), static_cast<double>(trace.nodes().size()) / 1e6, "million", at_least(0.95));
    report.figure(label("reading"), reading_seconds, "s");
    report.figure(label("reading and auditing"), reading_seconds + auditing_seconds, "s", at_most(5));
  }
}

const Registration audit_benchmark({"audit", "reading and auditing a trace of a million nodes",
                                    measure_audit});

}  // namespace
}  // namespace hopscope::bench
