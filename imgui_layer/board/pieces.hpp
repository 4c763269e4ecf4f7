// Draws a piece of either game.
#pragma once

#include "app/board/scene.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

Chessman chessman_of(Piece piece);

// `size` is the width of the piece's square. The piece's own `at` is not used.
void paint_piece(Canvas& canvas, const app::ScenePiece& piece, DiscColours discs, ImVec2 centre, float size);

// A piece as an icon in the current window, outside the layout.
void draw_piece(Piece piece, DiscColours discs, ImVec2 centre, float size);

}  // namespace hopscope::ui
