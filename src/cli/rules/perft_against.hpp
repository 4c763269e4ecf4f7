// perft --against: says where a UCI engine's moves differ from the rules.
#pragma once

#include "ai/outside/uci_engine.hpp"
#include "cli/flags/console.hpp"

namespace hopscope::cli {

Result<Status> compare_perft(ai::UciEngine& engine, const History& game, int depth, bool json,
                             const Console& console);

}  // namespace hopscope::cli
