// Draws a scene as a flat board. What crosses an edge leaves on one side and enters on the other.
#pragma once

#include "imgui_layer/board/board_frame.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

void paint_scene(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame);

// Its layers, from the bottom, for views that arrange them in their own way.
void paint_squares(Canvas& canvas, const BoardFrame& frame);
void paint_coordinates(Canvas& canvas, Game game, const BoardFrame& frame);
void paint_pieces(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame);
void paint_folded_arcs(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame);

}  // namespace hopscope::ui
