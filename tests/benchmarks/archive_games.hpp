// Games of random moves, with the tags and the length of archive games.
#pragma once

#include <string>

#include <fmt/core.h>

#include "rules/records/tags.hpp"
#include "rules/records/writer.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::bench {

inline History archive_moves(Game rules, Random& random, std::size_t step_bias = 0) {
  History history(rules);
  for (std::size_t left = 35 + random.below(40); left > 0 && !history.outcome(); --left) {
    history.play(test::random_move(history.position(), random, step_bias));
  }
  return history;
}

inline std::string archive_game(const History& history, Random& random) {
  Record record(history);
  record.set_tag("Event", fmt::format("Open championship {}", 1850 + random.below(170)));
  record.set_tag("Date", fmt::format("{}.??.??", 1850 + random.below(170)));
  for (const Side side : both_sides)
    record.set_tag(player_tag(history.game(), side), fmt::format("Player {}", random.below(5000)));
  record.set_tag("Result", "1/2-1/2");
  return write_game(record) + '\n';
}

}  // namespace hopscope::bench
