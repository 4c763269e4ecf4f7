// The traditional names of the checkers openings, and the ballots of tournament play. Both are known by their
// positions, so any order of moves will do. The engine never consults them.
#pragma once

#include <string_view>
#include <vector>

#include "rules/history.hpp"

namespace hopscope::ai {

// The 156 three-move openings from which tournament games are drawn.
const std::vector<History>& checkers_ballots();

// The opening that this very position forms. Empty if there is none.
std::string_view opening_formed_by(const Position& position);

struct Opening {
  std::string_view name;            // of the last named position in the line; empty if there is none
  const History* ballot = nullptr;  // whose position the line has passed through
};

Opening opening_of(const History& line);

}  // namespace hopscope::ai
