// The commands that set the engine against others and itself: uci, match, bench and train.
#pragma once

#include "cli/command.hpp"

namespace hopscope::cli {

Command uci_command();
Command match_command();
Command bench_command();
Command train_command();

Parameter jobs_option();

}  // namespace hopscope::cli
