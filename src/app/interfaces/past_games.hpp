// The games that somebody has played, for Learn to make puzzles of.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/history.hpp"

namespace hopscope::app {

struct PastGame {
  std::string name;  // no other game has it
  History history;
  Side person{};
};

// The latest games of a family that one person has finished or left.
using PastGames = std::function<std::vector<PastGame>(Game)>;

}  // namespace hopscope::app
