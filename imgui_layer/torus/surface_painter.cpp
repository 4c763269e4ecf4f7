#include "imgui_layer/torus/surface_painter.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_layer/board/marks.hpp"
#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/graphics/raster_canvas.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

constexpr int skin_side = 256;

// In squares.
constexpr float standing_height = 0.08F;
constexpr float hop_height = 0.5F;
constexpr float standing_size = 0.95F;

constexpr float least_facing_for_names = 0.5F;
constexpr float least_size_for_names = 34;

void paint_standing_pieces(Canvas& canvas, const app::Scene& scene, const Surface& surface, bool ghosts) {
  std::vector<std::pair<Spot, app::ScenePiece>> standing;
  for (const app::ScenePiece& piece : scene.pieces) {
    if ((piece.solidity < 1) != ghosts) continue;
    const Spot spot = surface.spot(piece.at, standing_height + hop_height * piece.lift);
    if (spot.visible) standing.emplace_back(spot, piece);
  }
  std::ranges::sort(standing, {}, [](const auto& entry) { return entry.first.depth; });
  // Each size of a chessman is a texture of its own, so they come in few.
  const float size_step = px(size::tight_gap);
  for (auto& [spot, piece] : standing) {
    const float size =
        surface.square_size() * standing_size * (spot.facing < least_facing_for_names ? 0.75F : 1);
    piece.lift = 0;
    paint_piece(canvas, piece, scene.colours, spot.pixel, std::ceil(size / size_step) * size_step);
  }
}

void paint_square_names(Canvas& canvas, const app::Scene& scene, const Surface& surface) {
  if (surface.square_size() < px(least_size_for_names)) return;
  for (const Square square : all_squares) {
    if (has_piece_on(scene, square)) continue;
    const Spot spot = surface.spot(app::centre_of(square));
    if (spot.visible && spot.facing >= least_facing_for_names)
      canvas.text(spot.pixel, algebraic(square), faded(colours().tag, 0.65F), 0);
  }
}

}  // namespace

Image paint_skin(std::span<const app::Mark> marks) {
  constexpr float side = skin_side;
  RasterCanvas canvas(skin_side, skin_side, colours().light_square);
  const BoardFrame frame{.rect = {0, 0, side, side}};
  paint_squares(canvas, frame);
  for (const app::Mark& mark : marks) paint_mark_below_pieces(canvas, mark, frame);
  // As on the unrolled board, the side edges have one mark and the ends have two.
  for (const float y : {1.0F, side - 3}) canvas.box({0, y, side, y + 2}, colours().end_edge, 0);
  for (const float x : {0.0F, side - 1}) canvas.box({x, 0, x + 1, side}, colours().side_edge, 0);
  return canvas.image();
}

void paint_on_surface(Canvas& canvas, const app::Scene& scene, std::optional<Hop> hop,
                      const Surface& surface) {
  const Projection projection{[&](app::Point point) { return surface.spot(point, standing_height); },
                              surface.square_size(), surface.rect()};
  canvas.push_clip(surface.rect());
  paint_square_names(canvas, scene, surface);
  paint_standing_pieces(canvas, scene, surface, true);
  paint_paths(canvas, scene, hop, projection);
  paint_standing_pieces(canvas, scene, surface, false);
  paint_signs(canvas, scene, projection);
  if (hop) paint_hop_names(canvas, scene, *hop, projection);
  canvas.pop_clip();
}

void paint_seam_key(Canvas& canvas, ImVec2 corner) {
  const auto entry = [&](std::string_view words, Colour colour, std::initializer_list<float> lines) {
    const ImVec2 extent = canvas.text_size(words, 0);
    const ImVec2 left = corner + ImVec2{0, std::floor(extent.y / 2)};
    for (const float y : lines) canvas.box({left + px(0, y - 1), left + px(size::padding, y + 1)}, colour, 0);
    canvas.text(left + ImVec2{px(size::icon) + extent.x / 2, 0}, words, colours().muted, 0);
    corner.y += extent.y + px(size::hairline);
  };
  entry("a meets h", colours().side_edge, {0});
  entry("8 meets 1", colours().end_edge, {-2, 2});
}

}  // namespace hopscope::ui
