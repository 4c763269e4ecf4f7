// A game of self-play, as training keeps it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope::ai {

struct PlayedMove {
  enum class Choice : std::uint8_t { Searched, Forced, Random, Proved };

  Effect effect;
  std::int16_t score = 0;  // of the position before it, for its mover, if that was searched or proved
  Choice choice = Choice::Searched;

  friend bool operator==(const PlayedMove&, const PlayedMove&) = default;
};

struct PlayedGame {
  Position start;
  std::vector<PlayedMove> moves;
  std::optional<int> half_points;  // the first side's; none if the game was cut short
};

}  // namespace hopscope::ai
