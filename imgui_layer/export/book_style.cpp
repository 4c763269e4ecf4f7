#include "imgui_layer/export/book_style.hpp"

#include <algorithm>
#include <array>

#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/board/marks.hpp"
#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

constexpr Colour book_ink = IM_COL32_BLACK;
constexpr Colour book_paper = IM_COL32_WHITE;

// In squares.
constexpr int hatches_to_a_side = 8;
constexpr float hatch_width = 0.012F;
constexpr float book_disc_radius = 0.35F;
constexpr float book_outline = 0.035F;
constexpr float clearing_radius = 0.43F;

// Passes white on as it is, and turns every other colour black.
class InkCanvas final : public Canvas {
 public:
  explicit InkCanvas(Canvas& under) : under_(under) {}

  void box(const Rect& rect, Colour colour, float rounding) override {
    under_.box(rect, inked(colour), rounding);
  }
  void disc(ImVec2 centre, float radius, Colour colour) override {
    under_.disc(centre, radius, inked(colour));
  }
  void ring(ImVec2 centre, float radius, Colour colour, float thickness) override {
    under_.ring(centre, radius, inked(colour), thickness);
  }
  void line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) override {
    under_.line(points, inked(colour), thickness, closed);
  }
  void triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) override {
    under_.triangle(a, b, c, inked(colour));
  }
  void text(ImVec2 centre, std::string_view words, Colour colour, float height) override {
    under_.text(centre, words, inked(colour), height);
  }
  [[nodiscard]] ImVec2 text_size(std::string_view words, float height) const override {
    return under_.text_size(words, height);
  }
  void chessman(Chessman man, ImVec2 centre, float size, float opacity) override {
    man.colours = {.fill = book_paper, .ink = book_ink};
    under_.chessman(man, centre, size, opacity);
  }
  void push_clip(const Rect& rect) override { under_.push_clip(rect); }
  void pop_clip() override { under_.pop_clip(); }

 private:
  static Colour inked(Colour colour) {
    return (colour | IM_COL32_A_MASK) == book_paper ? book_paper : book_ink;
  }

  Canvas& under_;
};

void paint_hatching(Canvas& canvas, const Rect& square) {
  const float side = square.GetWidth();
  for (int line = 0; line < 2 * hatches_to_a_side; ++line) {
    const float sum = (static_cast<float>(line) + 0.5F) * side / hatches_to_a_side;
    const ImVec2 end{std::min(sum, side), std::max(sum - side, 0.0F)};
    canvas.line(std::array{square.Min + end, square.Min + ImVec2{end.y, end.x}}, book_ink, side * hatch_width,
                false);
  }
}

void paint_book_piece(Canvas& canvas, Piece piece, ImVec2 centre, float size) {
  canvas.disc(centre, size * clearing_radius, book_paper);
  if (piece.kind != Kind::Man && piece.kind != Kind::KingedMan)
    return canvas.chessman(chessman_of(piece), centre, size, 1);
  const bool is_solid = piece.side == Side::First;
  canvas.disc(centre, size * book_disc_radius, book_ink);
  if (!is_solid) canvas.disc(centre, size * (book_disc_radius - book_outline), book_paper);
  if (piece.kind == Kind::KingedMan)
    paint_crown(canvas, centre, size * 0.44F, is_solid ? book_paper : book_ink);
}

}  // namespace

void paint_book_scene(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame) {
  InkCanvas inked(canvas);
  inked.box(frame.rect, book_paper, 0);
  for (const Square square : all_squares) {
    if (is_dark(square)) paint_hatching(inked, frame.rect_of(square));
  }
  for (const app::ScenePiece& piece : scene.pieces) {
    if (piece.solidity == 1) paint_book_piece(inked, piece.piece, frame.at(piece.at), frame.square_size());
  }
  paint_coordinates(inked, scene.game, frame, book_paper);
  for (const app::Mark& mark : scene.marks) {
    if (mark.kind == app::Mark::Kind::Drawn) paint_mark_above_pieces(inked, mark, frame);
  }
  paint_folded_arcs(inked, scene, frame);
  for (const app::Arc& arc : scene.arcs) paint_arc_tag(inked, arc, frame);
}

}  // namespace hopscope::ui
