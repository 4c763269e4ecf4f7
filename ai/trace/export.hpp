// A trace as text to take away: JSON, a Graphviz graph, and the command that repeats its search.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ai/trace.hpp"

namespace hopscope::ai {

inline constexpr int trace_format_version = 1;
// So many nodes make a file that can still be read back.
inline constexpr std::size_t most_exported_nodes = 1'000'000;

// Every recorded node, in the format of docs/traces.md.
std::string trace_json(const Trace& trace);
// The recorded nodes from `top` down to `plies` below it. Without a `top` the graph is empty.
std::string trace_dot(const Trace& trace, const TraceNode* top, int plies);

// The words of a hopscope-cli command, such as "best", that makes exactly this search.
std::vector<std::string> repeat_arguments(const Trace& trace, const std::string& command);
// The same as a line for a shell.
std::string repeat_command(const Trace& trace, const std::string& command = "best");

}  // namespace hopscope::ai
