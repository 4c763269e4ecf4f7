// The twelve strengths at which the computer plays, and how it moves between them to match a person.
#pragma once

#include "ai/search.hpp"

namespace hopscope::ai {

inline constexpr int lowest_level = 1;
inline constexpr int first_level = 3;
inline constexpr int lowest_honest_level = 10;  // those below it err on purpose
inline constexpr int highest_level = 12;

// No level has a clock, so each plays the same move on any machine.
SearchSettings level_settings(Game game, int level);

// A draw leaves it as it is.
struct AdaptiveLevel {
  static constexpr int wins_to_leap = 3;  // from this many on, each raises the level by two

  int level = first_level;
  int wins_since_a_loss = 0;

  [[nodiscard]] AdaptiveLevel after_game(bool person_won) const;
};

}  // namespace hopscope::ai
