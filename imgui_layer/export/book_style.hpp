// Puts a book diagram, the same that a handout prints, on a canvas.
#pragma once

#include "app/diagram/book_diagram.hpp"
#include "imgui_layer/graphics/file_canvas.hpp"

namespace hopscope::ui {

// `board` is the place of the 64 squares. Their names stand round it, in `app::book_margin`.
void paint_book_scene(FileCanvas& canvas, const app::Scene& scene, const Rect& board);

}  // namespace hopscope::ui
