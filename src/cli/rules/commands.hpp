// The commands that need only the rules: moves, perft, show and explain.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_counting_commands(Program& program);
void add_describing_commands(Program& program);

}  // namespace hopscope::cli
