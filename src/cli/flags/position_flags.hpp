// The flags --game, --fen and --moves, for the commands that look at one position.
#pragma once

#include "cli/flags/options.hpp"
#include "rules/history.hpp"

namespace hopscope::cli {

void add_position_flags(CLI::App& command, PositionRequest& request);

// The game that the flags describe. Any correction to the input is reported on standard error.
Result<History> requested_history(PositionRequest request, const Console& console);

}  // namespace hopscope::cli
