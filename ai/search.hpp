// The engine: a pure function from a game so far and some settings to a move.
#pragma once

#include <stop_token>

#include "ai/search/settings.hpp"

namespace hopscope::ai {

SearchResult search(const History& history, const SearchSettings& settings, std::stop_token stop = {},
                    const IterationCallback& after_iteration = {});

// Settings that make the same search again on any machine, even if a clock or a stop ended it.
SearchSettings repeating(SearchSettings settings, const SearchResult& result);

}  // namespace hopscope::ai
