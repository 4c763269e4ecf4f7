#include "imgui_layer/board/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

void paint_diamond(Canvas& canvas, ImVec2 centre, float radius, Colour colour) {
  canvas.triangle(centre + ImVec2{0, -radius}, centre + ImVec2{radius, 0}, centre + ImVec2{0, radius},
                  colour);
  canvas.triangle(centre + ImVec2{0.5F, -radius}, centre + ImVec2{0.5F, radius}, centre + ImVec2{-radius, 0},
                  colour);
}

void outline_diamond(Canvas& canvas, ImVec2 centre, float radius, Colour colour, float thickness) {
  const std::array corners{centre + ImVec2{0, -radius}, centre + ImVec2{radius, 0},
                           centre + ImVec2{0, radius}, centre + ImVec2{-radius, 0}};
  canvas.line(corners, colour, thickness, true);
}

void outline_square(Canvas& canvas, const Rect& square, Colour colour, float thickness) {
  const Rect rect = inset(square, thickness / 2);
  canvas.line(std::array{rect.GetTL(), rect.GetTR(), rect.GetBR(), rect.GetBL()}, colour, thickness, true);
}

// An enemy that falls is crossed out, on a round badge.
void paint_enemy_badge(Canvas& canvas, ImVec2 centre, float radius) {
  canvas.disc(centre, radius, colours().enemy_capture);
  for (const float slope : {-1.0F, 1.0F}) {
    const ImVec2 arm = ImVec2{1, slope} * radius * 0.45F;
    canvas.line(std::array{centre - arm, centre + arm}, colours().on_mark, radius * 0.28F, false);
  }
}

// A piece of one's own is subtracted, on a diamond.
void paint_own_badge(Canvas& canvas, ImVec2 centre, float radius) {
  paint_diamond(canvas, centre, radius * 1.3F, colours().own_capture);
  const ImVec2 arm{radius * 0.55F, 0};
  canvas.line(std::array{centre - arm, centre + arm}, colours().on_mark, radius * 0.3F, false);
}

void paint_danger_sign(Canvas& canvas, ImVec2 centre, float radius) {
  // A pale border sets it off from a red disc.
  canvas.triangle(centre + ImVec2{0, -1.55F} * radius, centre + ImVec2{1.55F, 1.15F} * radius,
                  centre + ImVec2{-1.55F, 1.15F} * radius, colours().on_mark);
  canvas.triangle(centre + ImVec2{0, -1.15F} * radius, centre + ImVec2{1.2F, 0.95F} * radius,
                  centre + ImVec2{-1.2F, 0.95F} * radius, colours().enemy_capture);
  canvas.line(std::array{centre + ImVec2{0, -0.45F} * radius, centre + ImVec2{0, 0.3F} * radius},
              colours().on_mark, radius * 0.26F, false);
  canvas.disc(centre + ImVec2{0, 0.62F} * radius, radius * 0.16F, colours().on_mark);
}

}  // namespace

void paint_mark_below_pieces(Canvas& canvas, const app::Mark& mark, const BoardFrame& frame) {
  using enum app::Mark::Kind;
  const Rect square = frame.rect_of(mark.square);
  const float size = frame.square_size();
  switch (mark.kind) {
    case LastMove: return canvas.box(square, colours().last_move, 0);
    case Lifted: return canvas.box(square, faded(colours().lit_square, 0.75F), 0);
    case Refused: return outline_square(canvas, square, colours().enemy_capture, size * 0.05F);
    case Danger: return canvas.box(square, faded(colours().enemy_capture, 0.38F), 0);
    // Under the piece, where it hides nothing of a king's stack.
    case Forced:
      return canvas.ring(square.GetCenter(), size * (0.425F + 0.03F * mark.strength), colours().forced_ring,
                         size * 0.08F * mark.strength);
    case Goal:
      canvas.box(square, faded(colours().advice, 0.35F), 0);
      return outline_square(canvas, square, colours().advice, size * 0.06F);
    case Result:
    case Heat: {
      const Colour tint = mark.strength < 0 ? colours().enemy_capture : colours().advice;
      return canvas.box(square, faded(tint, 0.85F * std::min(1.0F, std::abs(mark.strength))), 0);
    }
    default: return;
  }
}

void paint_mark_above_pieces(Canvas& canvas, const app::Mark& mark, const BoardFrame& frame) {
  using enum app::Mark::Kind;
  const ImVec2 centre = frame.at(mark.square);
  const float size = frame.square_size();
  const ImVec2 corner = ImVec2{0.31F, -0.31F} * size;
  switch (mark.kind) {
    case Step: canvas.disc(centre, size * 0.14F, colours().lit_square); break;
    case Landing: canvas.ring(centre, size * 0.27F, colours().hop_path, size * 0.09F); break;
    case OwnLanding:
      outline_diamond(canvas, centre, size * 0.31F, colours().own_capture, size * 0.075F);
      break;
    case Victim: paint_enemy_badge(canvas, centre + corner, size * 0.14F); break;
    case OwnVictim: paint_own_badge(canvas, centre + corner, size * 0.14F); break;
    case Danger: paint_danger_sign(canvas, centre - corner * 0.9F, size * 0.14F); break;
    case Result:
      return paint_tag(canvas, centre, mark.label, colours().tag, std::max(label_height(frame), size * 0.24F),
                       frame.rect);
    case Drawn:
      canvas.ring(centre, size * 0.445F, colours().on_mark, size * 0.105F);
      canvas.ring(centre, size * 0.445F, ink_colour(mark.ink), size * 0.07F);
      break;
    case KeyboardRing:
      canvas.ring(centre, size * 0.46F, colours().shadow, size * 0.09F);
      canvas.ring(centre, size * 0.46F, colours().key_cursor, size * 0.05F);
      break;
    default: break;
  }
  if (!mark.label.empty())
    paint_tag(canvas, centre + ImVec2{0, size * 0.36F}, mark.label, colours().tag, label_height(frame),
              frame.rect);
}

}  // namespace hopscope::ui
