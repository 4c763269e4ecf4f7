// The games that have been played at the table, for Study to explore.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "rules/board/game.hpp"

namespace hopscope::app {

struct OwnGames {
  // Changes whenever they do.
  std::function<std::uint64_t()> revision;
  // Those of a family as the text of a game file, the latest first. It is called from a job.
  std::function<std::string(Game, const std::stop_token&)> file_text;
};

}  // namespace hopscope::app
