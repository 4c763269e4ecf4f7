// The commands of the ending tables: ending and tables.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_ending_command(Program& program);
void add_tables_command(Program& program);

}  // namespace hopscope::cli
