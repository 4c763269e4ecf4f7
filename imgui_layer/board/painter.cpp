#include "imgui_layer/board/painter.hpp"

#include <algorithm>
#include <array>

#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/board/marks.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/theme/theme.hpp"
#include "rules/wording.hpp"

namespace hopscope::ui {
namespace {

// A gate on each of the two joined edges, where the arc leaves and where it comes back.
void paint_gates(Canvas& canvas, const app::Arc& arc, const BoardFrame& frame) {
  const float dx = app::fold_shift(arc.to.x);
  const float dy = app::fold_shift(arc.to.y);
  const app::Point exit{(arc.over->x + arc.to.x) / 2, (arc.over->y + arc.to.y) / 2};
  const float size = frame.square_size();
  for (const app::Point gate : {exit, exit + app::Point{dx, dy}}) {
    if (dx != 0)
      canvas.box(centred(frame.at(gate), ImVec2{0.18F, 0.8F} * size),
                 faded(colours().side_edge, arc.strength), size * 0.09F);
    if (dy != 0)
      canvas.box(centred(frame.at(gate), ImVec2{0.8F, 0.18F} * size), faded(colours().end_edge, arc.strength),
                 size * 0.09F);
  }
}

}  // namespace

void paint_scene(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame) {
  paint_squares(canvas, frame);
  for (const app::Mark& mark : scene.marks) paint_mark_below_pieces(canvas, mark, frame);
  paint_coordinates(canvas, scene.game, frame);
  paint_pieces(canvas, scene, frame);
  paint_folded_arcs(canvas, scene, frame);
  for (const app::Mark& mark : scene.marks) paint_mark_above_pieces(canvas, mark, frame);
  for (const app::Arc& arc : scene.arcs) paint_arc_tag(canvas, arc, frame);
}

void paint_squares(Canvas& canvas, const BoardFrame& frame) {
  canvas.box(frame.rect, colours().light_square, 0);
  for (const Square square : all_squares) {
    if (is_dark(square)) canvas.box(frame.rect_of(square), colours().dark_square, 0);
  }
}

void paint_coordinates(Canvas& canvas, Game game, const BoardFrame& frame) {
  // A comment speaks of squares by name, so the back row has to read those too.
  const float height = frame.square_size() * (appearance().for_a_room ? 0.25F : 0.18F);
  // `corner` is (0, 0) for the top left of the square and (1, 1) for the bottom right.
  const auto write = [&](Square square, const std::string& name, ImVec2 corner) {
    const Rect room = inset(frame.rect_of(square), frame.square_size() * 0.02F);
    const ImVec2 half = canvas.text_size(name, height) / 2;
    const Colour ink = is_dark(square) ? colours().on_dark_square : colours().on_light_square;
    canvas.text(ImLerp(room.Min + half, room.Max - half, corner), name, ink, height);
  };
  const int edge = relative_rank(frame.near_side, 0);
  for (const Square square : all_squares) {
    if (facts(game).numbers_its_squares) {
      if (is_playable(game, square)) write(square, Wording(game).square(square), {0, 0});
      continue;
    }
    if (rank_of(square) == edge) write(square, {file_letter(file_of(square))}, {1, 1});
    if (file_of(square) == edge) write(square, {rank_digit(rank_of(square))}, {0, 0});
  }
}

void paint_pieces(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame) {
  for (const app::ScenePiece& piece : scene.pieces) {
    const auto paint_at = [&](app::Point point) {
      paint_piece(canvas, piece, scene.colours, frame.at(point), frame.square_size());
    };
    const bool in_flight = facts(scene.game).wraps && piece.lift > 0 && piece.lift < 1;
    const float dx = in_flight ? app::fold_shift(piece.at.x, 0.49F) : 0;
    const float dy = in_flight ? app::fold_shift(piece.at.y, 0.49F) : 0;
    if (dx == 0 && dy == 0) {
      paint_at(piece.at);
      continue;
    }
    canvas.push_clip(frame.rect);
    paint_at(piece.at);
    paint_at(piece.at + app::Point{dx, dy});
    canvas.pop_clip();
  }
}

void paint_folded_arcs(Canvas& canvas, const app::Scene& scene, const BoardFrame& frame) {
  canvas.push_clip(frame.rect);
  for (const app::Arc& arc : from_the_bottom(scene.arcs)) {
    const std::vector<app::Point> folds = folds_of(arc, scene.game);
    if (arc.over && folds.size() > 1) paint_gates(canvas, arc, frame);
    for (const app::Point fold : folds) {
      BoardFrame beyond = frame;
      beyond.rect.Translate(frame.at(fold) - frame.at(app::Point{}));
      paint_arc(canvas, arc, beyond);
    }
  }
  canvas.pop_clip();
}

}  // namespace hopscope::ui
