// The drawing of a hop's arc.
#pragma once

#include "app/board/arc_shape.hpp"
#include "imgui_layer/board/board_frame.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

Colour ink_colour(Ink ink);
Colour arc_colour(const app::Arc& arc);

// One unbroken line with its arrowhead, wherever it leads.
void paint_arc(Canvas& canvas, const app::Arc& arc, const BoardFrame& frame);
// Its number and its label, beside the piece that it hops over.
void paint_arc_tag(Canvas& canvas, const app::Arc& arc, const BoardFrame& frame);

// The height of a label on this board: in proportion, but never too small to read.
float label_height(const BoardFrame& frame);
// A short text on a coloured plate, kept inside `bounds`.
void paint_tag(Canvas& canvas, ImVec2 centre, std::string_view text, Colour colour, float height,
               const Rect& bounds);

}  // namespace hopscope::ui
