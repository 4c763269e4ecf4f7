// The pieces that a side has lost, as a little row for its opponent's seat.
#pragma once

#include "app/board/preferences.hpp"
#include "imgui_layer/graphics/geometry.hpp"
#include "rules/history.hpp"

namespace hopscope::ui {

// At the left of `room`. They overlap more as it runs short.
void draw_taken_pieces(const app::Preferences& preferences, const History& game, Side loser,
                       const Rect& room);

}  // namespace hopscope::ui
