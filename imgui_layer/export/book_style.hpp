// A board in pure black and white, as books print it, so that a photocopy loses nothing.
#pragma once

#include "imgui_layer/board/board_frame.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

// The first checkers side is solid and the second hollow, whatever the scene's colours. Tints are left out.
void paint_book_scene(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame);

}  // namespace hopscope::ui
