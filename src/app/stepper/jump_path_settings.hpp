// The settings of the Jump path panel.
#pragma once

#include <cstdint>

#include "app/services/settings.hpp"
#include "rules/board/game.hpp"

namespace hopscope::app {

enum class JumpPathView : std::uint8_t { Hops, Unrolled, Torus };

namespace settings {

inline constexpr Ranged<JumpPathView> jump_path_view{"jump_path.view", JumpPathView::Hops, JumpPathView::Hops,
                                                     JumpPathView::Torus};
// That view takes the board's place, and the panel keeps the hops.
inline constexpr Switch view_on_board{"jump_path.on_board"};
// 0 is the flat board, 1 the cylinder and 2 the torus.
inline constexpr Ranged<float> torus_fold{"jump_path.fold", 2, 0, 2};
inline constexpr Switch blocked_hops_shown{"jump_path.blocked_hops"};

}  // namespace settings

// What stands in the board's place. `Hops` is the flat board.
inline JumpPathView board_shape(const Settings& chosen, Game game) {
  return facts(game).wraps && chosen.get(settings::view_on_board) ? chosen.get(settings::jump_path_view)
                                                                  : JumpPathView::Hops;
}

}  // namespace hopscope::app
