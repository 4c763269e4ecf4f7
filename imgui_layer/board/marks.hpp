// Draws the marks on squares. Each kind has its own shape, so that colour never carries a meaning alone.
#pragma once

#include "imgui_layer/board/board_frame.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

void paint_mark_below_pieces(Canvas& canvas, const app::Mark& mark, const BoardFrame& frame);
void paint_mark_above_pieces(Canvas& canvas, const app::Mark& mark, const BoardFrame& frame);

}  // namespace hopscope::ui
