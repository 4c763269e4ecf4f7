// Carries a level that version 0.1.0 stored over to the present ladder, whose rungs lie elsewhere.
#pragma once

#include <algorithm>
#include <array>

#include "ai/levels.hpp"

namespace hopscope::app {

// The present level that is nearest in strength.
inline int level_once_numbered(Game game, int old_level) {
  using Levels = std::array<int, ai::highest_level>;
  constexpr PerFamily<Levels> nearest{Levels{1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 12},
                                      Levels{1, 2, 3, 4, 5, 5, 5, 6, 7, 9, 10, 12}};
  return nearest[game][std::clamp(old_level, ai::lowest_level, ai::highest_level) - ai::lowest_level];
}

}  // namespace hopscope::app
