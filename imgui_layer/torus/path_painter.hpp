// Draws a move's path on a small or curved board, where the board's own arcs would be too thin to follow.
#pragma once

#include <functional>
#include <optional>

#include "app/board/scene.hpp"
#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

// Where a point of the board appears.
struct Spot {
  ImVec2 pixel;
  bool visible = true;
  float depth = 0;   // Greater is nearer.
  float facing = 1;  // 1 where the board faces the eye, 0 edge on, and negative from behind.
};

struct Projection {
  std::function<Spot(app::Point)> spot;
  float square_size = 0;
  Rect bounds;
};

// The line of `current` is the boldest. What runs behind the board shows through as a row of dots.
void paint_paths(Canvas& canvas, const app::Scene& scene, std::optional<Hop> current,
                 const Projection& projection);

// The marks that lie on top of the pieces and, where there is room, the number of each hop.
void paint_signs(Canvas& canvas, const app::Scene& scene, const Projection& projection);

// Names the three squares of a hop.
void paint_hop_names(Canvas& canvas, const app::Scene& scene, Hop hop, const Projection& projection);

bool has_piece_on(const app::Scene& scene, Square square);

}  // namespace hopscope::ui
