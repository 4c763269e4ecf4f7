#include "cli/arena/commands.hpp"

namespace hopscope::cli {

Parameter jobs_option() { return number_option("--jobs", "How many games to play at once", {1, 256}, 1); }

CommandGroup arena_commands() {
  return {"Matches and training", {uci_command(), match_command(), bench_command(), train_command()}};
}

}  // namespace hopscope::cli
