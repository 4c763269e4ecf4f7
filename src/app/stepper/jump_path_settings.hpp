// The settings of the Jump path panel.
#pragma once

#include <cstdint>

#include "app/services/settings.hpp"

namespace hopscope::app {

enum class JumpPathView : std::uint8_t { Hops, Unrolled, Torus };

namespace settings {

inline constexpr Ranged<JumpPathView> jump_path_view{"jump_path.view", JumpPathView::Hops, JumpPathView::Hops,
                                                     JumpPathView::Torus};
// 0 is the flat board, 1 the cylinder and 2 the torus.
inline constexpr Ranged<float> torus_fold{"jump_path.fold", 2, 0, 2};
inline constexpr Switch blocked_hops_shown{"jump_path.blocked_hops"};

}  // namespace settings
}  // namespace hopscope::app
