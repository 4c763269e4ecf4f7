// Reads a trace that any engine has written in the JSON format of docs/traces.md.
#pragma once

#include <cstddef>
#include <string>

#include "ai/trace/trace.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

inline constexpr std::size_t largest_trace_file = std::size_t{256} << 20U;
inline constexpr int deepest_trace = 200;  // plies

// Fails for a size that `read_trace` would refuse.
Result<void> check_trace_size(std::size_t bytes);
// Every move is checked against the rules. A file with an illegal move, an unknown end or no end of its own
// is read as far as it goes, and the trace's notes say so. `author` is for a file that names no engine.
Result<Trace> read_trace(std::string bytes, const std::string& author = "Another engine");

}  // namespace hopscope::ai
