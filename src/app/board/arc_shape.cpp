#include "app/board/arc_shape.hpp"

#include <algorithm>

namespace hopscope::app {
namespace {

constexpr float arc_spacing = 0.04F;
constexpr float arc_bulge = 0.3F;
constexpr float arc_bend_radius = 0.4F;
constexpr float arc_start_gap = 0.18F;
constexpr float arc_end_gap = 0.3F;
constexpr float dash_length = 0.16F;
constexpr float wing_share = 0.55F;

Point unit_along(Point vector) { return vector * (1 / std::max(length_of(vector), 1e-6F)); }
Point turned_left(Point vector) { return {-vector.y, vector.x}; }
Point midway(Point a, Point b) { return (a + b) * 0.5F; }

bool leaves_the_board(const Arc& arc) {
  return std::min(arc.to.x, arc.to.y) < 0 || std::max(arc.to.x, arc.to.y) > board_size;
}

void append_evenly(std::vector<Point>& points, Point from, Point control, Point to) {
  append_curve(points, from, control, to, std::max(1, static_cast<int>(length_of(to - from) / arc_spacing)));
}

}  // namespace

void append_curve(std::vector<Point>& points, Point from, Point control, Point to, int steps) {
  for (int i = 1; i <= steps; ++i) {
    const float t = static_cast<float>(i) / static_cast<float>(steps);
    points.push_back(from * ((1 - t) * (1 - t)) + control * (2 * (1 - t) * t) + to * (t * t));
  }
}

std::vector<Point> arc_points(const Arc& arc) {
  const Point over = arc.over.value_or(arc.to);
  const Point in = unit_along(over - arc.from);
  const Point out = unit_along(arc.to - over);
  std::vector<Point> points{arc.from};
  if (arc.over && length_of(in - out) > 0.01F) {
    // A knight turns over its victim.
    const Point enter = over - in * arc_bend_radius;
    const Point leave = over + out * arc_bend_radius;
    append_evenly(points, arc.from, midway(arc.from, enter), enter);
    append_evenly(points, enter, over, leave);
    append_evenly(points, leave, midway(leave, arc.to), arc.to);
  } else {
    // A hop bows past its victim, except over an edge, where a straight line shows best what joins what.
    const float bulge = arc.over && !leaves_the_board(arc) ? 2 * arc_bulge : 0;
    append_evenly(points, arc.from, midway(arc.from, arc.to) + turned_left(in) * bulge, arc.to);
  }
  return points;
}

Point tag_point(const Arc& arc) {
  return std::ranges::min(arc_points(arc), {},
                          [&](Point point) { return length_of(point - arc.over.value_or(arc.to)); });
}

bool is_dashed(const Arc& arc) {
  using enum Arc::Kind;
  return arc.kind == Branch || arc.kind == Alternative || arc.kind == Blocked;
}

std::vector<Arc> from_the_bottom(std::vector<Arc> arcs) {
  std::ranges::stable_partition(arcs, is_dashed);
  return arcs;
}

std::vector<std::span<const Point>> dashes_of(std::span<const Point> line) {
  constexpr auto dash = static_cast<std::size_t>(dash_length / arc_spacing);
  std::vector<std::span<const Point>> dashes;
  for (std::size_t i = 0; i + 1 < line.size(); i += dash + dash / 2)
    dashes.push_back(line.subspan(i, std::min(dash + 1, line.size() - i)));
  return dashes;
}

std::array<Point, 3> Arrow::head(float rim) const {
  const Point base = shaft.back() - ahead * rim;
  const Point wing = turned_left(ahead) * (head_length * wing_share + rim * 1.7F);
  return {shaft.back() + ahead * (head_length + 2 * rim), base - wing, base + wing};
}

std::array<Point, 2> Arrow::bar() const {
  const Point middle = shaft.back() + ahead * (head_length * 0.4F);
  const Point wing = turned_left(ahead) * (head_length * wing_share);
  return {middle - wing, middle + wing};
}

std::optional<Arrow> arrow_of(const Arc& arc, float head_length) {
  std::vector<Point> shaft = arc_points(arc);
  const float end_gap = (arc.over ? arc_end_gap : arc_start_gap) + head_length * 0.8F;
  std::erase_if(shaft, [&](Point point) {
    return length_of(point - arc.from) < arc_start_gap || length_of(point - arc.to) < end_gap;
  });
  if (shaft.size() < 2) return std::nullopt;
  const Point ahead = unit_along(shaft.back() - shaft[shaft.size() - 2]);
  return Arrow{std::move(shaft), ahead, head_length};
}

float fold_shift(float coordinate, float margin) {
  if (coordinate < margin) return board_size;
  return coordinate > board_size - margin ? -board_size : 0;
}

std::vector<Point> folds_of(const Arc& arc, Game game) {
  const Point shift{fold_shift(arc.to.x), fold_shift(arc.to.y)};
  std::vector<Point> folds;
  if (shift != Point{} && facts(game).wraps && arc.kind != Arc::Kind::Blocked) folds.push_back(shift);
  // A drawn arrow need not cross both edges at the corner itself, and then it has a third part.
  if (shift.x != 0 && shift.y != 0 && arc.kind == Arc::Kind::Drawn) {
    const Point corner{shift.x < 0 ? board_size : 0.0F, shift.y < 0 ? board_size : 0.0F};
    const float side_first =
        (corner.x - arc.from.x) / (arc.to.x - arc.from.x) - (corner.y - arc.from.y) / (arc.to.y - arc.from.y);
    if (side_first != 0) folds.push_back(side_first < 0 ? Point{shift.x, 0} : Point{0, shift.y});
  }
  folds.emplace_back();
  return folds;
}

}  // namespace hopscope::app
