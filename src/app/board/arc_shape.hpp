// The shape of an arc, in squares: its line, its arrowhead, its dashes, and its parts beyond a joined edge.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "app/board/scene.hpp"

namespace hopscope::app {

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point point, float times) { return {point.x * times, point.y * times}; }
inline float length_of(Point vector) { return std::hypot(vector.x, vector.y); }

// The same place, to someone who sits at this side's end.
constexpr Point seen_from(Side near_side, Point point) {
  return near_side == Side::First ? point : Point{board_size - point.x, board_size - point.y};
}

// Appends a quadratic curve in so many steps, without its first point.
void append_curve(std::vector<Point>& points, Point from, Point control, Point to, int steps);

// The line that an arc follows, in unwrapped squares, evenly spaced from centre to centre.
std::vector<Point> arc_points(const Arc& arc);
// The point of that line which is nearest to the piece that it hops over.
Point tag_point(const Arc& arc);
// What is only possible is dashed, and lies under what is played.
bool is_dashed(const Arc& arc);
std::vector<Arc> from_the_bottom(std::vector<Arc> arcs);
// For points that are spaced as an arc's.
std::vector<std::span<const Point>> dashes_of(std::span<const Point> line);

// An arc that stops short of the middle of both its squares.
struct Arrow {
  std::vector<Point> shaft;
  Point ahead;  // the way that it points, one square long
  float head_length = 0;

  // Its tip and its two wings, with a rim of this width round them.
  [[nodiscard]] std::array<Point, 3> head(float rim = 0) const;
  // What a blocked hop has in place of a head.
  [[nodiscard]] std::array<Point, 2> bar() const;
};

constexpr float head_length_for(float line_width) { return 0.11F + 1.8F * line_width; }
// Nothing if there is no room for it.
std::optional<Arrow> arrow_of(const Arc& arc, float head_length);

// How far to move something at this coordinate to bring it back onto the board. `margin` is how far it
// reaches.
float fold_shift(float coordinate, float margin = 0);
// A flat board shows the whole of an arc by drawing it once for each of these moves. The last is none.
std::vector<Point> folds_of(const Arc& arc, Game game);

}  // namespace hopscope::app
