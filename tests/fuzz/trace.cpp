// Any text as a trace file: it is refused with a cause, or it is a tree that can be walked and written again.
#include "ai/audit/audit.hpp"
#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"
#include "ai/trace/queries.hpp"
#include "ai/trace/stepping.hpp"
#include "tests/fuzz/property.hpp"

void hopscope::fuzz::check(const std::string& input) {
  const auto trace = ai::read_trace(input);
  if (!trace) return require(!trace.error().cause.empty(), "a refusal has a cause");

  std::size_t entered = 0;
  for (auto now = trace->nodes().empty() ? std::nullopt : std::optional(ai::Moment{}); now;
       now = ai::moment_after(*trace, *now, ai::StepKind::Into)) {
    entered += now->returning ? 0 : 1;
    require(ai::frames_at(*trace, *now).front().node->is_root(), "every node hangs from a root");
  }
  require(entered == trace->nodes().size(), "stepping enters every node once");
  require(ai::iterations(*trace).size() <= trace->roots().size(), "every iteration has a root");
  require(ai::trace_dot(*trace, trace->deciding_root(), 2).ends_with("}\n"), "a graph is closed");
  const ai::audit::Findings findings = ai::audit::examine(*trace);
  for (const ai::audit::Finding& finding : findings.all()) {
    const ai::TraceNodeId node = finding.nodes.front();
    require(node == ai::no_node || trace->find(node) != nullptr, "a finding is at a node of the trace");
  }

  const auto again = ai::read_trace(ai::trace_json(*trace));
  require(again && again->nodes().size() == trace->nodes().size(), "a trace comes back from its JSON",
          again ? "" : again.error().message());
}
