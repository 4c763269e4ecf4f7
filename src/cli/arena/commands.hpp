// The commands that play the engine against others and itself: uci, match, bench, train and tune.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_uci_command(Program& program);
void add_match_command(Program& program);
void add_bench_command(Program& program);
void add_train_command(Program& program);
void add_tune_command(Program& program);

}  // namespace hopscope::cli
