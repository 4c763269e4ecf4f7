// What a scene looks like on the folded board: the skin that is wrapped round it, and what stands on that.
#pragma once

#include <optional>

#include "imgui_layer/graphics/canvas.hpp"
#include "imgui_layer/torus/surface.hpp"

namespace hopscope::ui {

// The squares, their tints and the joined edges.
Image paint_skin(std::span<const app::Mark> marks);

// Pieces stay upright and lines keep their width, so that both can be read from any side. The squares of
// `hop` are named, and the rest of the path is drawn more lightly.
void paint_on_surface(Canvas& canvas, const app::Scene& scene, std::optional<Hop> hop,
                      const Surface& surface);

// Says which edges meet at each seam. `corner` is its top left.
void paint_seam_key(Canvas& canvas, ImVec2 corner);

}  // namespace hopscope::ui
