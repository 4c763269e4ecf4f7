// The commands that work on game files: check and convert.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_checking_commands(Program& program);

}  // namespace hopscope::cli
