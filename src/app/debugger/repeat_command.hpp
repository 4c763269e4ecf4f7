// The hopscope-cli command that repeats a traced search.
#pragma once

#include <string>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::app {

// The words of a hopscope-cli command, such as "best", that makes exactly this search.
std::vector<std::string> repeat_arguments(const ai::Trace& trace, const std::string& command);
// The same as a line for a shell.
std::string repeat_command(const ai::Trace& trace, const std::string& command = "best");

}  // namespace hopscope::app
