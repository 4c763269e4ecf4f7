// The commands that ask the engine: best, why and trace; and audit, which checks any engine's trace.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_searching_commands(Program& program);
void add_audit_command(Program& program);

}  // namespace hopscope::cli
