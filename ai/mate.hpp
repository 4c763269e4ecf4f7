// An exhaustive search for a forced win, for the wins that the engine's pruning and reductions pass over.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "ai/search.hpp"

namespace hopscope::ai {

struct MateResult {
  std::optional<ScoredLine> win;  // the quickest, against the longest defence
  std::uint64_t nodes = 0;
  bool incomplete = false;  // the budget ran out, or a position had more chains than can be held
};

// Looks for a win within `settings.depth` plies, under the draw rules. It also keeps to the limits on nodes
// and time, and to `only_moves`.
MateResult find_mate(const History& history, const SearchSettings& settings, std::stop_token stop = {});

}  // namespace hopscope::ai
