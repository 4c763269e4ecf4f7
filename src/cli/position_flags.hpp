// The flags --game, --fen and --moves, for the commands that look at one position.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "rules/history.hpp"

namespace hopscope::cli {

std::vector<Parameter> with_position_flags(std::vector<Parameter> parameters = {});

// The game that the flags describe. Whatever was mended on the way in is said on standard error.
Result<History> requested_history(const Arguments& arguments, const Console& console);

}  // namespace hopscope::cli
