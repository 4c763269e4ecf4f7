#include "app/diagram/book_diagram.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include <fmt/core.h>

#include "app/board/arc_shape.hpp"
#include "app/diagram/book_pieces.hpp"

namespace hopscope::app {
namespace {

// On the smallest diagram of a handout, a hatch is 0.12 mm wide and the type is 5 points.
constexpr int hatches_to_a_side = 6;
constexpr float hatch_width = 0.026F;
constexpr float margin_type = 0.39F;
constexpr float board_border = 0.06F;
constexpr float drawing_rim = 0.045F;

Point on_paper(Side near_side, Point point) {
  const Point seen = seen_from(near_side, point);
  return {seen.x, board_size - seen.y};
}

void add_hatching(std::vector<Shape>& shapes, Point corner) {
  for (int line = 0; line < 2 * hatches_to_a_side; ++line) {
    const float sum = (static_cast<float>(line) + 0.5F) / hatches_to_a_side;
    const Point end{std::min(sum, 1.0F), std::max(sum - 1, 0.0F)};
    shapes.push_back({Shape::Kind::Line, {}, {corner + end, corner + Point{end.y, end.x}}, hatch_width});
  }
}

const Stamp& hatched_board() {
  static const Stamp stamp = [] {
    Stamp board{"board"};
    for (const Square square : all_squares) {
      if (is_dark(square))
        add_hatching(board.shapes, on_paper(Side::First, centre_of(square)) - Point{0.5F, 0.5F});
    }
    constexpr float low = -board_border / 2;
    constexpr float high = board_size - low;
    board.shapes.push_back(
        {Shape::Kind::Loop, {}, {{low, low}, {high, low}, {high, high}, {low, high}}, board_border});
    return board;
  }();
  return stamp;
}

// Inside the squares they would be too small for a copier, so each square on an edge is named beside it.
Stamp square_names(Game game, Side near_side) {
  constexpr float out = 0.5F + book_margin / 2 + 0.04F;
  Stamp names{fmt::format("{}{}", facts(game).id, index(near_side))};
  const auto write = [&](Point at, std::string name) {
    names.shapes.push_back({Shape::Kind::Text, {}, {at}, margin_type, std::move(name)});
  };
  for (const Square square : all_squares) {
    const Point at = on_paper(near_side, centre_of(square));
    const Point side{at.x < 1 ? -out : at.x > board_size - 1 ? out : 0, 0};
    const Point end{0, at.y < 1 ? -out : at.y > board_size - 1 ? out : 0};
    if (!facts(game).numbers_its_squares) {
      if (side.x < 0) write(at + side, {rank_digit(rank_of(square))});
      if (end.y > 0) write(at + end, {file_letter(file_of(square))});
    } else if (is_playable(game, square) && side + end != Point{}) {
      write(at + (end.y != 0 ? end : side), Wording(game).square(square));
    }
  }
  return names;
}

const Stamp& names_in_the_margin(Game game, Side near_side) {
  static const auto stamps = [] {
    std::array<std::array<Stamp, 2>, all_games.size()> all;
    for (const Game each : all_games)
      all[index(each)] = {square_names(each, Side::First), square_names(each, Side::Second)};
    return all;
  }();
  return stamps[index(game)][index(near_side)];
}

struct ArrowLook {
  float width = 0;
  bool is_hollow = false;
  bool is_broken = false;
};

ArrowLook look_of(const Arc& arc) {
  // In the order of Ink.
  constexpr std::array<ArrowLook, all_inks.size()> drawn{
      {{0.13F}, {0.2F, true}, {0.12F, false, true}, {0.05F}}};
  if (arc.kind == Arc::Kind::Drawn) return drawn.at(static_cast<std::size_t>(arc.ink));
  return {is_dashed(arc) || arc.kind == Arc::Kind::Ahead ? 0.05F : 0.09F, false, is_dashed(arc)};
}

class DrawingInker {
 public:
  explicit DrawingInker(const Scene& scene) : scene_(scene) {}

  std::vector<Shape> ink() {
    for (const Mark& mark : scene_.marks) {
      if (mark.kind == Mark::Kind::Drawn) add_mark(mark);
    }
    for (const Arc& arc : from_the_bottom(scene_.arcs)) {
      for (const Point fold : folds_of(arc, scene_.game)) add_arrow(arc, fold);
    }
    for (const Arc& arc : scene_.arcs) {
      if (arc.number == 0) continue;
      add(Shape::Kind::Disc, Shape::Tint::White, std::array{tag_point(arc)}, 0.2F + drawing_rim);
      add(Shape::Kind::Disc, Shape::Tint::Black, std::array{tag_point(arc)}, 0.2F);
      add(Shape::Kind::Text, Shape::Tint::White, std::array{tag_point(arc)}, 0.28F);
      shapes_.back().text = std::to_string(arc.number);
    }
    return std::move(shapes_);
  }

 private:
  void add(Shape::Kind kind, Shape::Tint tint, std::span<const Point> points, float size = 0, Point by = {}) {
    shapes_.push_back({kind, tint, {}, size});
    for (const Point point : points) shapes_.back().points.push_back(on_paper(scene_.near_side, point + by));
  }

  void add_mark(const Mark& mark) {
    struct Frame {
      int corners;
      float radius;
      float turn;  // in corners
    };
    // In the order of Ink: a ring, a square, a diamond and a broken ring.
    constexpr std::array<Frame, all_inks.size()> frames{
        {{36, 0.46F, 0}, {4, 0.65F, 0.5F}, {4, 0.6F, 0}, {60, 0.46F, 0}}};
    const auto [corners, radius, turn] = frames.at(static_cast<std::size_t>(mark.ink));
    std::vector<Point> frame;
    for (int i = 0; i < corners; ++i) {
      const float angle =
          2 * std::numbers::pi_v<float> * (static_cast<float>(i) + turn) / static_cast<float>(corners);
      frame.push_back(centre_of(mark.square) + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    constexpr float width = 0.075F;
    add(Shape::Kind::Loop, Shape::Tint::White, frame, width + drawing_rim);
    if (mark.ink != Ink::Yellow) return add(Shape::Kind::Loop, Shape::Tint::Black, frame, width);
    for (const auto dash : dashes_of(frame)) add(Shape::Kind::Line, Shape::Tint::Black, dash, width);
  }

  void add_arrow(const Arc& arc, Point fold) {
    const ArrowLook look = look_of(arc);
    const std::optional<Arrow> arrow = arrow_of(arc, head_length_for(std::min(look.width, 0.16F)));
    if (!arrow) return;
    const auto add_layer = [&](Shape::Tint tint, float rim) {
      const std::array ends{arrow->shaft.front() - arrow->ahead * rim,
                            arrow->shaft.back() + arrow->ahead * 0.08F};
      const float width = look.width + 2 * rim;
      if (look.is_broken && tint == Shape::Tint::Black) {
        for (const auto dash : dashes_of(arrow->shaft)) add(Shape::Kind::Line, tint, dash, width, fold);
      } else {
        add(Shape::Kind::Line, tint, arc.over ? std::span<const Point>(arrow->shaft) : ends, width, fold);
      }
      if (arc.kind == Arc::Kind::Blocked) return add(Shape::Kind::Line, tint, arrow->bar(), width, fold);
      add(Shape::Kind::Polygon, tint, arrow->head(rim), 0, fold);
    };
    add_layer(Shape::Tint::White, drawing_rim);
    add_layer(Shape::Tint::Black, 0);
    if (look.is_hollow) add_layer(Shape::Tint::White, -0.05F);
  }

  const Scene& scene_;
  std::vector<Shape> shapes_;
};

}  // namespace

BookDiagram book_diagram(const Scene& scene) {
  BookDiagram diagram{{{&hatched_board()}, {&names_in_the_margin(scene.game, scene.near_side)}},
                      DrawingInker(scene).ink()};
  for (const ScenePiece& each : scene.pieces) {
    if (each.solidity < 1) continue;
    const Stamp& piece = book_piece(each.piece.kind, is_printed_solid(scene.game, each.piece.side));
    diagram.impressions.push_back({&piece, on_paper(scene.near_side, each.at)});
  }
  return diagram;
}

}  // namespace hopscope::app
