// The board among dimmed copies of itself, on which a hop that wraps is one unbroken line.
#pragma once

#include <optional>

#include "imgui_layer/board/board_frame.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

// Where the board itself lies, among its copies.
BoardFrame unrolled_frame(const app::Scene& scene, const Rect& rect);

// Fills `rect`. The squares of `hop` are named.
void paint_unrolled(Canvas& canvas, const app::Scene& scene, std::optional<Hop> hop, const Rect& rect);

}  // namespace hopscope::ui
