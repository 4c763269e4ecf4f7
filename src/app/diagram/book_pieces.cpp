#include "app/diagram/book_pieces.hpp"

#include <array>

#include <fmt/core.h>

#include "app/board/arc_shape.hpp"

namespace hopscope::app {
namespace {

constexpr float piece_outline = 0.045F;
constexpr float piece_clearing = 0.055F;

// In hundredths of a square, from the middle of its top edge.
struct Knot {
  float x = 0;
  float y = 0;
  bool pulls = false;  // the outline bends toward it, on the way from the knot before to the one after

  [[nodiscard]] Point point() const { return {x / 100, y / 100 - 0.5F}; }
};

constexpr bool bend = true;

std::vector<Point> through(const std::vector<Knot>& knots) {
  constexpr int steps_in_a_bend = 8;
  std::vector<Point> points;
  for (std::size_t i = 0; i < knots.size(); ++i) {
    if (!knots[i].pulls) {
      points.push_back(knots[i].point());
      continue;
    }
    append_curve(points, points.back(), knots[i].point(), knots[i + 1].point(), steps_in_a_bend);
    ++i;
  }
  return points;
}

Shape lopsided(const std::vector<Knot>& knots) { return {Shape::Kind::Polygon, {}, through(knots)}; }

// From its right half, as on a lathe.
Shape turned(const std::vector<Knot>& half) {
  Shape shape = lopsided(half);
  for (std::size_t i = shape.points.size(); i-- > 0;) {
    if (const Point point = shape.points[i]; point.x != 0) shape.points.push_back({-point.x, point.y});
  }
  return shape;
}

Shape ball(Knot middle, float radius) { return {Shape::Kind::Disc, {}, {middle.point()}, radius / 100}; }
Shape groove(const std::vector<Knot>& knots) {
  return {Shape::Kind::Line, {}, through(knots), piece_outline};
}
Shape band(float half_width, float y) { return groove({{-half_width, y}, {half_width, y}}); }

struct Carving {
  std::vector<Shape> parts;    // in the piece's colour, each with an outline
  std::vector<Shape> details;  // in the other colour
};

Carving on_a_foot(float width, Carving top) {
  top.parts.push_back(turned({{width - 6, 76}, {width, 77, bend}, {width, 87}}));
  top.details.push_back(band(width - 11, 76));
  return top;
}

Carving carved_knight() {
  const Shape head = lopsided({{23, 76},
                               {33, 29, bend},
                               {6, 20},
                               {2, 10},
                               {-5, 20},
                               {-13, 13},
                               {-13, 26},
                               {-21, 31, bend},
                               {-24, 41},
                               {-34, 54},
                               {-34, 64, bend},
                               {-25, 63},
                               {-17, 56},
                               {-7, 55, bend},
                               {-2, 47},
                               {-3, 59, bend},
                               {-12, 65},
                               {-19, 70, bend},
                               {-19, 76}});
  return on_a_foot(29, {{head}, {ball({-10, 35}, 3.4F), groove({{8, 30}, {18, 40, bend}, {15, 67}})}});
}

Carving carved_queen() {
  Carving crown{{turned({{0, 19}, {8, 53}, {18, 23}, {21, 56}, {36, 31}, {21, 76}})}, {band(19, 66)}};
  for (const Knot tip : {Knot{-36, 29}, Knot{-18, 20}, Knot{0, 15}, Knot{18, 20}, Knot{36, 29}})
    crown.parts.push_back(ball(tip, 5));
  return on_a_foot(29, crown);
}

Carving carving_of(Kind kind) {
  const Shape disc = ball({0, 50}, 34);
  switch (kind) {
    case Kind::Pawn:
      return on_a_foot(24, {{turned({{7, 46}, {7, 66, bend}, {17, 76}}), ball({0, 33}, 12),
                             turned({{12, 44}, {18, 48, bend}, {12, 52}})}});
    case Kind::Knight: return carved_knight();
    case Kind::Bishop:
      return on_a_foot(
          27, {{turned({{8, 66}, {15, 76}}),
                turned({{0, 18}, {23, 34, bend}, {20, 51}, {18, 62, bend}, {11, 66}}), ball({0, 14}, 5)},
               {groove({{9, 35}, {-2, 52}})}});
    case Kind::Rook:
      return on_a_foot(29,
                       {{turned({{15, 38}, {19, 76}}),
                         turned({{4.5F, 16}, {4.5F, 26}, {14, 26}, {14, 16}, {24, 16}, {24, 33}, {17, 40}})},
                        {band(13, 40)}});
    case Kind::Queen: return carved_queen();
    case Kind::King:
      return on_a_foot(
          29,
          {{turned({{4, 8}, {4, 15}, {11, 15}, {11, 23}, {4, 23}, {4, 42}}),
            turned({{0, 42}, {13, 28, bend}, {26, 34}, {41, 43, bend}, {30, 58}, {23, 67, bend}, {21, 76}})},
           {groove({{0, 43}, {0, 66}}), band(19, 66)}});
    case Kind::Man: return {{disc}};
    case Kind::KingedMan: return {{disc}, {turned({{0, 27}, {9, 48}, {23, 35}, {16, 67}})}};
  }
  return {};
}

// Adds the part, made larger all round by `margin`, or a disc smaller.
void add_grown(std::vector<Shape>& shapes, Shape part, Shape::Tint tint, float margin) {
  part.tint = tint;
  if (part.kind == Shape::Kind::Disc) {
    part.size += margin;
  } else {
    part.kind = Shape::Kind::Loop;
    part.size = 2 * margin;
  }
  shapes.push_back(std::move(part));
}

Stamp piece_stamp(Kind kind, bool is_solid) {
  using enum Shape::Tint;
  const Carving carving = carving_of(kind);
  Stamp stamp{fmt::format("{}{}", is_solid ? "solid" : "hollow", index(kind))};
  for (const Shape& part : carving.parts)
    add_grown(stamp.shapes, part, White, piece_outline / 2 + piece_clearing);
  for (Shape part : carving.parts) {
    part.tint = is_solid ? Black : White;
    if (part.kind == Shape::Kind::Polygon) stamp.shapes.push_back(part);
    add_grown(stamp.shapes, part, Black, piece_outline / 2);
    if (part.kind == Shape::Kind::Disc) add_grown(stamp.shapes, part, part.tint, -piece_outline / 2);
  }
  for (Shape detail : carving.details) {
    detail.tint = is_solid ? White : Black;
    stamp.shapes.push_back(std::move(detail));
  }
  return stamp;
}

}  // namespace

bool is_printed_solid(Game game, Side side) { return facts(game).player_tags[index(side)] == "Black"; }

const Stamp& book_piece(Kind kind, bool is_solid) {
  static const auto stamps = [] {
    std::array<std::array<Stamp, 2>, kind_count> all;
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = {piece_stamp(static_cast<Kind>(i), false), piece_stamp(static_cast<Kind>(i), true)};
    return all;
  }();
  return stamps[index(kind)][is_solid ? 1 : 0];
}

}  // namespace hopscope::app
