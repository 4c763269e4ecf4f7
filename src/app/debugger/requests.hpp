// What a person types into the debugger: a place to run to.
#pragma once

#include <string_view>

#include "ai/trace/stepping.hpp"

namespace hopscope::app {

// A FEN, or a line of moves from the root.
Result<ai::Breakpoint> read_breakpoint(const Position& root, std::string_view written);

}  // namespace hopscope::app
