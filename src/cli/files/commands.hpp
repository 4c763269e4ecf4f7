// The commands that work on game files: check, convert, explore and handout.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_checking_commands(Program& program);
void add_handout_command(Program& program);
void add_explore_command(Program& program);

}  // namespace hopscope::cli
