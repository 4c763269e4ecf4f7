#include "ai/endings/census.hpp"

namespace hopscope::ai::endings {

Census census_of(const Table& table) {
  const Layout& layout = table.layout();
  const Game game = table.material().game;
  Census census;
  Position::start(game).visit([&]<class Board>(const Board&) {
    for (Number number = 0; number < layout.size(); ++number) {
      const Entry entry = table[number];
      if (!entry.is_decided()) {
        if (layout.board_numbered<Board>(number)) ++census.draws;
      } else if (!entry.is_won()) {
        ++census.losses;
      } else {
        ++census.wins;
        if (entry.to_end == 1) ++census.wins_at_once;
        if (entry.to_reset > facts(game).quiet_plies_to_draw) ++census.wins_too_slow;
        if (entry.to_end <= census.longest_win) continue;
        census.longest_win = entry.to_end;
        census.longest = layout.position_numbered(number);
      }
    }
  });
  return census;
}

}  // namespace hopscope::ai::endings
