#include "imgui_layer/board/pieces.hpp"

#include <array>
#include <cmath>

#include "imgui_layer/theme/theme.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"

namespace hopscope::ui {
namespace {

// In squares.
constexpr float disc_radius = 0.37F;
constexpr float disc_thickness = 0.055F;
// A king's two discs are a little smaller, so that a ring round its square clears them.
constexpr float king_scale = 0.94F;
constexpr float crown_rise = 0.085F;
constexpr float crown_width = 0.44F;
constexpr float crown_drop = 0.7F;
constexpr float lift_height = 0.14F;

constexpr float ghost_opacity = 0.3F;

const DiscPaint& disc_paint(Side side, DiscColours discs) {
  if (side == Side::First)
    return discs == DiscColours::BlackAndWhite ? colours().black_disc : colours().red_disc;
  return discs == DiscColours::RedAndBlack ? colours().black_disc : colours().white_disc;
}

// Returns the middle of its face.
ImVec2 paint_disc(Canvas& canvas, const DiscPaint& paint, ImVec2 centre, float size, float opacity) {
  const float radius = disc_radius * size;
  const ImVec2 half_edge{0, disc_thickness * size / 2};
  const ImVec2 top = centre - half_edge;
  if (opacity > 0.5F) {
    canvas.disc(centre + half_edge * 2.2F, radius * 1.02F, faded(colours().shadow, 0.55F * opacity));
    canvas.disc(centre + half_edge, radius, faded(paint.rim, opacity));
  }
  canvas.disc(top, radius, faded(paint.face, opacity));
  canvas.ring(top, radius * 0.97F, faded(mixed(paint.face, paint.mark, 0.28F), opacity),
              std::max(1.0F, size * 0.016F));
  return top;
}

// The first player's men bear a ring, and the second player's a dot.
void paint_man(Canvas& canvas, Side side, const DiscPaint& paint, ImVec2 centre, float size, float opacity) {
  const float radius = disc_radius * size;
  const ImVec2 top = paint_disc(canvas, paint, centre, size, opacity);
  if (size >= 32) canvas.ring(top, radius * 0.76F, faded(paint.rim, 0.55F * opacity), size * 0.018F);
  if (side == Side::First) {
    canvas.ring(top, radius * 0.38F, faded(paint.mark, opacity), std::max(1.2F, size * 0.05F));
  } else {
    canvas.disc(top, radius * 0.24F, faded(paint.mark, opacity));
  }
}

void paint_crown(Canvas& canvas, ImVec2 centre, float width, Colour colour) {
  const auto at = [&](float x, float y) { return centre + ImVec2{x, y} * width; };
  // The three points overlap, so that no seam shows between them.
  for (const float way : {-1.0F, 1.0F}) {
    canvas.triangle(at(0.47F * way, -0.26F), at(0.35F * way, 0.22F), at(-0.15F * way, 0.22F), colour);
    canvas.disc(at(0.46F * way, -0.26F), width * 0.08F, colour);
  }
  canvas.triangle(at(0, -0.46F), at(-0.28F, 0.22F), at(0.28F, 0.22F), colour);
  canvas.disc(at(0, -0.44F), width * 0.085F, colour);
  canvas.box({at(-0.35F, 0.28F), at(0.35F, 0.41F)}, colour, width * 0.03F);
}

// The first player's ring goes round the crown.
void paint_king_top(Canvas& canvas, Side side, const DiscPaint& paint, ImVec2 centre, float size,
                    float opacity) {
  const ImVec2 top = paint_disc(canvas, paint, centre, size * king_scale, opacity);
  if (side == Side::First)
    canvas.ring(top, disc_radius * size * 0.88F, faded(paint.mark, opacity), std::max(1.0F, size * 0.025F));
  paint_crown(canvas, top, size * crown_width, faded(paint.crown, opacity));
}

}  // namespace

Chessman chessman_of(Piece piece) {
  constexpr std::array figures{Figure::Pawn, Figure::Knight, Figure::Bishop,
                               Figure::Rook, Figure::Queen,  Figure::King};
  const bool white = piece.side == Side::First;
  return {figures[index(piece.kind)], white, white ? colours().white_chessman : colours().black_chessman};
}

void paint_piece(Canvas& canvas, const app::ScenePiece& piece, DiscColours discs, ImVec2 centre, float size) {
  const float opacity = std::lerp(ghost_opacity, 1.0F, piece.solidity);
  if (piece.lift > 0)
    canvas.disc(centre + ImVec2{0, size * 0.08F}, size * 0.34F, faded(colours().shadow, 0.4F * piece.lift));
  centre.y -= piece.lift * lift_height * size;

  const auto [side, kind] = piece.piece;
  if (kind != Kind::Man && kind != Kind::KingedMan)
    return canvas.chessman(chessman_of(piece.piece), centre, size, opacity);
  const DiscPaint& paint = disc_paint(side, discs);
  if (kind == Kind::Man) return paint_man(canvas, side, paint, centre, size, opacity);
  paint_disc(canvas, paint, centre + ImVec2{0, crown_rise * size / 2}, size * king_scale, opacity);
  const float height = crown_rise / 2 + piece.crown_height * crown_drop;
  paint_king_top(canvas, side, paint, centre - ImVec2{0, height * size}, size,
                 opacity * std::min(1.0F, 4 * (1 - piece.crown_height)));
}

void draw_piece(Piece piece, DiscColours discs, ImVec2 centre, float size) {
  ScreenCanvas canvas;
  paint_piece(canvas, {.piece = piece}, discs, centre, size);
}

}  // namespace hopscope::ui
