#include "imgui_layer/torus/unrolled.hpp"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/board/marks.hpp"
#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/theme/theme.hpp"
#include "imgui_layer/torus/path_painter.hpp"

namespace hopscope::ui {
namespace {

// In squares. The copy beyond the far edge can be landed on, and the one behind the wall cannot.
constexpr float room_beyond_edge = 1.35F;
constexpr float room_behind_wall = 0.75F;
constexpr float wall_thickness = 0.36F;
constexpr float brick_length = 0.5F;

constexpr float copy_dimming = 0.68F;
// In pixels at scale 1. Below it, coordinates and names would hide the pieces.
constexpr float least_square_for_coordinates = 36;
constexpr float least_square_for_tags = 19;

// +1 if the mover's own edge is at the bottom of the picture, and -1 if at the top.
float toward_wall(const app::Scene& scene) { return scene.mover == scene.near_side ? 1 : -1; }

void paint_unfolded_pieces(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame) {
  for (const app::ScenePiece& piece : scene.pieces)
    paint_piece(canvas, piece, scene.colours, frame.at(piece.at), frame.square_size());
}

void paint_copies(Canvas& canvas, const app::Scene& scene, const BoardFrame& middle, const Rect& rect) {
  const float side = middle.rect.GetWidth();
  const ImVec2 reach = rect.GetSize() / (2 * side);
  for (int row = -static_cast<int>(reach.y) - 1; row <= static_cast<int>(reach.y) + 1; ++row) {
    for (int column = -static_cast<int>(reach.x) - 1; column <= static_cast<int>(reach.x) + 1; ++column) {
      BoardFrame copy = middle;
      copy.rect.Translate(ImVec2{static_cast<float>(column), static_cast<float>(row)} * side);
      if ((row == 0 && column == 0) || !copy.rect.Overlaps(rect)) continue;
      paint_squares(canvas, copy);
      paint_unfolded_pieces(canvas, scene, copy);
      canvas.line(std::array{copy.rect.GetTL(), copy.rect.GetTR(), copy.rect.GetBR(), copy.rect.GetBL()},
                  colours().panel, px(size::stroke), true);
    }
  }
  canvas.box(rect, faded(colours().panel, copy_dimming), 0);
}

// Edges that are joined bear the same arrowheads, pointing the same way.
void paint_joined_edge(Canvas& canvas, ImVec2 from, ImVec2 to, Colour colour, int arrowheads) {
  const ImVec2 along = (to - from) / board_size;
  const float square = std::hypot(along.x, along.y);
  canvas.line(std::array{from, to}, colour, std::max(px(2), square * 0.11F), false);
  const ImVec2 across = ImVec2{-along.y, along.x} * 0.27F;
  for (int i = 0; i < arrowheads; ++i) {
    const ImVec2 base =
        (from + to) / 2 + along * 0.45F * (static_cast<float>(i) - static_cast<float>(arrowheads) / 2);
    canvas.triangle(base + along * 0.48F, base - across, base + across, colour);
  }
}

void paint_wall(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame) {
  const float square = frame.square_size();
  const float edge = toward_wall(scene) > 0 ? frame.rect.Max.y : frame.rect.Min.y;
  const float course = toward_wall(scene) * square * wall_thickness / 2;
  const auto band = [&](float left, float right, float from, float to) {
    return Rect{left, edge + std::min(from, to), right, edge + std::max(from, to)};
  };
  canvas.box(band(frame.rect.Min.x, frame.rect.Max.x, 0, 2 * course), colours().panel, 0);
  canvas.push_clip(band(frame.rect.Min.x, frame.rect.Max.x, 0, 2 * course));
  for (const float row : {0.0F, 1.0F}) {
    for (int brick = 0; brick <= static_cast<int>(board_size / brick_length); ++brick) {
      const float left = frame.rect.Min.x + (static_cast<float>(brick) - row / 2) * brick_length * square;
      const Rect face = band(left, left + brick_length * square, row * course, (row + 1) * course);
      canvas.box(inset(face, px(size::hairline) / 2), colours().wall, 0);
    }
  }
  canvas.pop_clip();
}

void paint_edges(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame, const Rect& rect) {
  const Rect& board = frame.rect;
  paint_wall(canvas, scene, frame);
  paint_joined_edge(canvas, board.GetBL(), board.GetTL(), colours().side_edge, 1);
  paint_joined_edge(canvas, board.GetBR(), board.GetTR(), colours().side_edge, 1);
  paint_joined_edge(canvas, board.GetTL(), board.GetTR(), colours().end_edge, 2);
  paint_joined_edge(canvas, board.GetBL(), board.GetBR(), colours().end_edge, 2);
  if (frame.square_size() < px(least_square_for_tags)) return;
  const float behind = toward_wall(scene) * (board.GetHeight() / 2 + frame.square_size() * 0.4F);
  paint_tag(canvas, board.GetCenter() + ImVec2{-board.GetWidth() * 0.29F, behind},
            fmt::format("{}'s wall", Wording(scene.game).side(scene.mover)), colours().tag, 0, rect);
}

// The square beyond the edge is lit, and ringed like the square on the board that it stands for.
void paint_landing_beyond(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame, Hop hop) {
  const float square = frame.square_size();
  const ImVec2 beyond = frame.at(app::centre_of(hop.over, hop.landing_offset()));
  canvas.box(centred(beyond, {square, square}),
             is_dark(hop.to) ? colours().dark_square : colours().light_square, 0);
  for (const app::ScenePiece& piece : scene.pieces) {
    if (piece.at == app::centre_of(hop.to)) paint_piece(canvas, piece, scene.colours, beyond, square);
  }
  for (const ImVec2 centre : {beyond, frame.at(hop.to)}) {
    const Rect ring = centred(centre, {square, square});
    canvas.line(std::array{ring.GetTL(), ring.GetTR(), ring.GetBR(), ring.GetBL()}, colours().accent,
                std::max(px(2), square * 0.08F), true);
  }
}

void paint_name_beside(Canvas& canvas, const BoardFrame& frame, app::Point point, Square square,
                       const Rect& rect) {
  const std::string name = algebraic(square);
  const float aside = frame.square_size() * 0.6F + canvas.text_size(name, 0).x;
  const float outward = frame.at(point).x < frame.rect.GetCenter().x ? -1 : 1;
  paint_tag(canvas, frame.at(point) + ImVec2{outward * aside, 0}, name, colours().hop_path, 0, rect);
}

}  // namespace

BoardFrame unrolled_frame(const app::Scene& scene, const Rect& rect) {
  const float square = std::max(
      1.0F, std::floor(std::min(rect.GetWidth() / (board_size + 2 * room_beyond_edge),
                                rect.GetHeight() / (board_size + room_beyond_edge + room_behind_wall))));
  const ImVec2 extent = ImVec2{square, square} * board_size;
  // With room on both sides, the board stays still as the wall changes ends.
  const float lack = std::max(0.0F, square * (board_size + 2 * room_beyond_edge) - rect.GetHeight());
  const ImVec2 shift{0, toward_wall(scene) * lack / 2};
  const ImVec2 corner = snapped(rect.GetCenter() + shift - extent / 2);
  return {.rect = {corner, corner + extent}, .near_side = scene.near_side};
}

void paint_unrolled(Canvas& canvas, const app::Scene& scene, std::optional<Hop> hop, const Rect& rect) {
  const BoardFrame frame = unrolled_frame(scene, rect);
  const bool wraps = hop && hop->wraps();
  canvas.push_clip(rect);
  paint_copies(canvas, scene, frame, rect);
  paint_squares(canvas, frame);
  for (const app::Mark& mark : scene.marks) paint_mark_below_pieces(canvas, mark, frame);
  if (frame.square_size() >= px(least_square_for_coordinates)) paint_coordinates(canvas, scene.game, frame);
  paint_edges(canvas, scene, frame, rect);
  if (wraps) paint_landing_beyond(canvas, scene, frame, *hop);
  paint_unfolded_pieces(canvas, scene, frame);
  const Projection projection{[&](app::Point point) { return Spot{frame.at(point)}; }, frame.square_size(),
                              rect};
  paint_paths(canvas, scene, hop, projection);
  paint_signs(canvas, scene, projection);
  if (hop && frame.square_size() >= px(least_square_for_tags)) {
    paint_hop_names(canvas, scene, *hop, projection);
  } else if (wraps) {
    paint_name_beside(canvas, frame, app::centre_of(hop->over, hop->landing_offset()), hop->to, rect);
  }
  if (wraps) paint_name_beside(canvas, frame, app::centre_of(hop->to), hop->to, rect);
  canvas.pop_clip();
}

}  // namespace hopscope::ui
