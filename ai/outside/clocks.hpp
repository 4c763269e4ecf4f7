// A game's clocks, as UCI tells them to an engine.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "ai/search/settings.hpp"
#include "rules/board/game.hpp"

namespace hopscope::ai {

struct PlayerClock {
  std::chrono::milliseconds left{};
  std::chrono::milliseconds increment{};
  std::int64_t moves_to_go = 0;  // until more time is added; 0 if none will be

  // Gives Hopscope's engine its time for the next move: what it usually spends, and the most that it may.
  void limit(SearchSettings& settings) const {
    using std::chrono::milliseconds;
    constexpr std::int64_t usual_moves_to_go = 20;
    constexpr milliseconds reserve{20};
    const milliseconds usual = left / (moves_to_go > 0 ? moves_to_go : usual_moves_to_go) + increment * 3 / 4;
    settings.time = std::max(std::min(3 * usual, left * 4 / 5 - reserve), milliseconds(1));
    settings.usual_time = std::min(usual, *settings.time);
  }
};

// The w and b of "wtime" and "btime" are those of each game's FEN, so in checkers b is the first player.
inline char clock_letter(Game game, Side side) {
  return facts(game).player_tags[index(side)] == "White" ? 'w' : 'b';
}

}  // namespace hopscope::ai
