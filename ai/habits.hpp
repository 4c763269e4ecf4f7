// What a level's habits make of its settings in one position.
#pragma once

#include "ai/search/settings.hpp"

namespace hopscope::ai {

// The result has no habits, so it says plainly how the search is made. It depends on the position and the
// seed.
SearchSettings settled_for(const Position& position, SearchSettings settings);

}  // namespace hopscope::ai
