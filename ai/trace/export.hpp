// Writes a trace as JSON or as a Graphviz graph.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::ai {

inline constexpr int trace_format_version = 1;
// So many nodes make a file that can still be read back.
inline constexpr std::size_t most_exported_nodes = 1'000'000;

// Every recorded node, in the format of docs/traces.md.
std::string trace_json(const Trace& trace);
// The same, with as many whole plies as fit. It is empty if not even the roots do.
std::string trace_json_within(const Trace& trace, std::size_t most_bytes);
// The recorded nodes from `top` down to `plies` below it. Without a `top` the graph is empty.
std::string trace_dot(const Trace& trace, const TraceNode* top, int plies);

// Settings as text: the ids of the techniques that are off, and the moves that the search chose among.
std::vector<std::string> techniques_off(Techniques techniques);
std::vector<std::string> written_choices(const Trace& trace);

}  // namespace hopscope::ai
