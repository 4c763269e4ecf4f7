// The commands that ask the engine: best, why and trace.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_searching_commands(Program& program);

}  // namespace hopscope::cli
