#include "imgui_layer/torus/path_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/board/move_scene.hpp"
#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/board/marks.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

// In squares.
constexpr float path_width = 0.07F;
constexpr float drawn_path_width = 0.1F;
constexpr float current_path_width = 0.13F;
constexpr float gap_at_start = 0.1F;
constexpr float gap_at_end = 0.3F;
constexpr float longest_path_segment =
    1.5F;  // Anything longer has jumped between edges that are still apart.
constexpr float name_offset = 0.3F;
constexpr float name_height = 0.3F;

// In pixels at scale 1.
constexpr float least_square_for_numbers = 36;

constexpr std::size_t arc_points_per_spot = 3;
constexpr std::size_t spots_per_dash = 3;
constexpr float hidden_path_opacity = 0.35F;

ImVec2 direction_of(ImVec2 vector) { return vector * ImInvLength(vector, 0); }

std::vector<Spot> arc_spots(app::Arc arc, const Projection& projection) {
  // Only a knight's hop bends. A bow past the victim would make a path on a curved board wander.
  if (arc.over && (arc.over->x - arc.from.x) * (arc.to.y - arc.from.y) ==
                      (arc.over->y - arc.from.y) * (arc.to.x - arc.from.x))
    arc.over.reset();
  std::vector<app::Point> points = arc_points(arc);
  std::erase_if(points, [&](app::Point point) {
    return std::hypot(point.x - arc.from.x, point.y - arc.from.y) < gap_at_start ||
           std::hypot(point.x - arc.to.x, point.y - arc.to.y) < gap_at_end;
  });
  std::vector<Spot> spots;
  for (std::size_t i = (points.size() - 1) % arc_points_per_spot; i < points.size(); i += arc_points_per_spot)
    spots.push_back(projection.spot(points[i]));
  return spots;
}

void paint_rimmed_line(Canvas& canvas, std::span<const ImVec2> points, const app::Arc& arc, float width) {
  if (arc.kind != app::Arc::Kind::Alternative)
    canvas.line(points, faded(colours().on_mark, arc.strength), width + 2 * px(size::hairline), false);
  canvas.line(points, faded(arc_colour(arc), arc.strength), width, false);
}

void paint_path_head(Canvas& canvas, const app::Arc& arc, ImVec2 end, ImVec2 ahead, float width) {
  const ImVec2 across{-ahead.y, ahead.x};
  if (arc.kind == app::Arc::Kind::Blocked) {
    paint_rimmed_line(canvas, std::array{end - across * width * 2, end + across * width * 2}, arc, width);
    return;
  }
  for (const float rim : {px(size::stroke), 0.0F}) {
    const ImVec2 base = end - ahead * (width * 2 + rim / 2);
    const ImVec2 wing = across * (width * 1.7F + rim * 1.3F);
    canvas.triangle(end + ahead * (width + rim * 1.3F), base - wing, base + wing,
                    faded(rim > 0 ? colours().on_mark : arc_colour(arc), arc.strength));
  }
}

void paint_path(Canvas& canvas, const app::Arc& arc, const Projection& projection, float width) {
  const std::vector<Spot> spots = arc_spots(arc, projection);
  if (spots.size() < 2) return;
  std::vector<ImVec2> run;
  const auto end_run = [&] {
    if (run.size() > 1) paint_rimmed_line(canvas, run, arc, width);
    run.clear();
  };
  const float longest = longest_path_segment * projection.square_size;
  for (const Spot& spot : spots) {
    const bool jumps = !run.empty() && ImLengthSqr(spot.pixel - run.back()) > longest * longest;
    const bool dash_is_done = is_dashed(arc) && run.size() == spots_per_dash;
    if (!spot.visible || jumps || dash_is_done) end_run();
    if (spot.visible) {
      run.push_back(spot.pixel);
    } else {
      canvas.disc(spot.pixel, px(size::stroke), faded(arc_colour(arc), hidden_path_opacity * arc.strength));
    }
  }
  end_run();
  const Spot& end = spots.back();
  if (end.visible)
    paint_path_head(canvas, arc, end.pixel, direction_of(end.pixel - spots[spots.size() - 2].pixel), width);
}

}  // namespace

void paint_paths(Canvas& canvas, const app::Scene& scene, std::optional<Hop> current,
                 const Projection& projection) {
  const auto is_current = [&](const app::Arc& arc) {
    return current && arc.from == app::centre_of(current->from) &&
           arc.over == app::centre_of(current->over) && arc.to == app::arc_of({}, *current).to;
  };
  for (const app::Arc& arc : from_the_bottom(scene.arcs)) {
    const float width = arc.kind == app::Arc::Kind::Drawn ? drawn_path_width : path_width;
    if (!is_current(arc))
      paint_path(canvas, arc, projection, std::max(px(2), projection.square_size * width));
  }
  if (const auto arc = std::ranges::find_if(scene.arcs, is_current); arc != scene.arcs.end())
    paint_path(canvas, *arc, projection, std::max(px(3), projection.square_size * current_path_width));
}

void paint_signs(Canvas& canvas, const app::Scene& scene, const Projection& projection) {
  // A flat board that has this point where the projection does.
  const auto frame_round = [&](app::Point point) {
    BoardFrame frame{.rect = centred({}, ImVec2{board_size, board_size} * projection.square_size)};
    frame.rect.Translate(projection.spot(point).pixel - frame.at(point));
    return frame;
  };
  for (const app::Mark& mark : scene.marks) {
    const app::Point centre = app::centre_of(mark.square);
    if (projection.spot(centre).visible) paint_mark_above_pieces(canvas, mark, frame_round(centre));
  }
  if (projection.square_size < px(least_square_for_numbers)) return;
  for (const app::Arc& arc : scene.arcs) {
    const Spot spot = projection.spot(arc.over.value_or(arc.to));
    if (arc.number > 0 && spot.visible)
      paint_tag(canvas, spot.pixel, std::to_string(arc.number), arc_colour(arc),
                label_height(frame_round({})), projection.bounds);
  }
}

void paint_hop_names(Canvas& canvas, const app::Scene& scene, Hop hop, const Projection& projection) {
  const app::Arc arc = app::arc_of({}, hop);
  const Spot from = projection.spot(arc.from);
  const Spot over = projection.spot(*arc.over);
  const Spot to = projection.spot(arc.to);
  const float height = projection.square_size * name_height;
  // A name stands beside a piece, on a side where it hides none of the path.
  const auto name = [&](Square square, const Spot& spot, ImVec2 side, Colour colour) {
    if (!spot.visible) return;
    const std::string text = algebraic(square);
    const float offset = projection.square_size * name_offset + canvas.text_size(text, height).x * 0.9F;
    paint_tag(canvas, spot.pixel + side * offset, text, colour, height, projection.bounds);
  };
  const ImVec2 course = direction_of(to.pixel - from.pixel);
  const ImVec2 onward{course.x < 0 ? -1.0F : 1.0F, 0};
  const ImVec2 below = ImVec2{-course.y, course.x} * onward.x;
  name(hop.from, from, has_piece_on(scene, hop.from) ? onward * -1 : ImVec2{}, colours().tag);
  name(hop.over, over, below, colours().tag);
  name(hop.to, to, onward, colours().hop_path);
}

bool has_piece_on(const app::Scene& scene, Square square) {
  return std::ranges::find(scene.pieces, app::centre_of(square), &app::ScenePiece::at) != scene.pieces.end();
}

}  // namespace hopscope::ui
