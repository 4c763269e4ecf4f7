// A game's clocks, as UCI tells them to an engine.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "rules/board/game.hpp"

namespace hopscope::ai {

struct PlayerClock {
  std::chrono::milliseconds left{};
  std::chrono::milliseconds increment{};
  std::int64_t moves_to_go = 0;  // until more time is added; 0 if none will be

  // What Hopscope's engine spends on its next move.
  [[nodiscard]] std::chrono::milliseconds share() const {
    constexpr std::int64_t usual_moves_to_go = 25;
    constexpr std::int64_t reserve = 20;
    const std::int64_t wanted =
        left.count() / (moves_to_go > 0 ? moves_to_go : usual_moves_to_go) + increment.count() * 3 / 4;
    return std::chrono::milliseconds(
        std::max<std::int64_t>(1, std::min<std::int64_t>(wanted, left.count() * 4 / 5 - reserve)));
  }
};

// The w and b of "wtime" and "btime" are those of each game's FEN, so in checkers b is the first player.
inline char clock_letter(Game game, Side side) {
  return facts(game).player_tags[index(side)] == "White" ? 'w' : 'b';
}

}  // namespace hopscope::ai
