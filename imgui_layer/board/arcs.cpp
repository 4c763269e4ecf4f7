#include "imgui_layer/board/arcs.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

// In squares.
constexpr float arc_spacing = 0.04F;
constexpr float arc_bulge = 0.3F;
constexpr float arc_bend_radius = 0.4F;
constexpr float arc_start_gap = 0.18F;
constexpr float arc_end_gap = 0.3F;
constexpr float dash_length = 0.16F;
constexpr float rim_width = 0.018F;

ImVec2 as_vector(app::Point point) { return {point.x, point.y}; }
float length_of(ImVec2 vector) { return std::hypot(vector.x, vector.y); }
ImVec2 unit(ImVec2 vector) { return vector / std::max(length_of(vector), 1e-6F); }

bool leaves_the_board(const app::Arc& arc) {
  return std::min(arc.to.x, arc.to.y) < 0 || std::max(arc.to.x, arc.to.y) > board_size;
}

// Appends a quadratic curve, without its first point.
void append_curve(std::vector<app::Point>& points, ImVec2 from, ImVec2 control, ImVec2 to) {
  const int steps = std::max(1, static_cast<int>(length_of(to - from) / arc_spacing));
  for (int i = 1; i <= steps; ++i) {
    const ImVec2 point =
        ImBezierQuadraticCalc(from, control, to, static_cast<float>(i) / static_cast<float>(steps));
    points.push_back({point.x, point.y});
  }
}

// A pale rim lifts the move on show, or a drawing, off the pieces and the other arcs.
bool is_rimmed(const app::Arc& arc) {
  return arc.kind == app::Arc::Kind::Path || arc.kind == app::Arc::Kind::Ahead ||
         arc.kind == app::Arc::Kind::Drawn;
}

// The width of its line, in squares.
float boldness(const app::Arc& arc) {
  if (arc.kind == app::Arc::Kind::Drawn) return 0.13F;
  return is_dashed(arc) || arc.kind == app::Arc::Kind::Ahead ? 0.05F : 0.09F;
}

void stroke_arc(Canvas& canvas, std::span<const ImVec2> points, bool dashed, Colour colour, float thickness) {
  if (!dashed) return canvas.line(points, colour, thickness, false);
  constexpr auto dash = static_cast<std::size_t>(dash_length / arc_spacing);
  for (std::size_t i = 0; i + 1 < points.size(); i += dash + dash / 2) {
    canvas.line(points.subspan(i, std::min(dash + 1, points.size() - i)), colour, thickness, false);
  }
}

}  // namespace

bool is_dashed(const app::Arc& arc) {
  using enum app::Arc::Kind;
  return arc.kind == Branch || arc.kind == Alternative || arc.kind == Blocked;
}

std::vector<app::Arc> from_the_bottom(std::vector<app::Arc> arcs) {
  std::ranges::stable_partition(arcs, is_dashed);
  return arcs;
}

std::vector<app::Point> arc_points(const app::Arc& arc) {
  const ImVec2 from = as_vector(arc.from);
  const ImVec2 to = as_vector(arc.to);
  const ImVec2 over = as_vector(arc.over.value_or(arc.to));
  const ImVec2 in = unit(over - from);
  const ImVec2 out = unit(to - over);
  std::vector<app::Point> points{arc.from};
  if (arc.over && length_of(in - out) > 0.01F) {
    // A knight turns over its victim.
    const ImVec2 enter = over - in * arc_bend_radius;
    const ImVec2 leave = over + out * arc_bend_radius;
    append_curve(points, from, (from + enter) / 2, enter);
    append_curve(points, enter, over, leave);
    append_curve(points, leave, (leave + to) / 2, to);
  } else {
    // A hop bows past its victim, except over an edge, where a straight line shows best what joins what.
    const float bulge = arc.over && !leaves_the_board(arc) ? 2 * arc_bulge : 0;
    append_curve(points, from, (from + to) / 2 + ImVec2{-in.y, in.x} * bulge, to);
  }
  return points;
}

Colour ink_colour(Ink ink) { return colours().inks.at(static_cast<std::size_t>(ink)); }

Colour arc_colour(const app::Arc& arc) {
  switch (arc.kind) {
    case app::Arc::Kind::Blocked:
    case app::Arc::Kind::Threat: return colours().enemy_capture;
    case app::Arc::Kind::Advice: return colours().advice;
    case app::Arc::Kind::Drawn: return ink_colour(arc.ink);
    case app::Arc::Kind::Alternative: return colours().other_path;
    default: return arc.takes_own_piece ? colours().own_capture : colours().hop_path;
  }
}

void paint_arc(Canvas& canvas, const app::Arc& arc, const BoardFrame& frame) {
  const float size = frame.square_size();
  const float thickness = std::max(1.5F, size * boldness(arc));
  const float head = std::max(5.0F, size * (0.11F + 1.8F * boldness(arc)));
  const Colour colour = faded(arc_colour(arc), arc.strength);

  std::vector<ImVec2> points;
  for (const app::Point point : arc_points(arc)) points.push_back(frame.at(point));
  const ImVec2 start = points.front();
  const ImVec2 end = points.back();
  const float end_gap = (arc.over ? arc_end_gap : arc_start_gap) * size;
  std::erase_if(points, [&](ImVec2 point) {
    return length_of(point - start) < arc_start_gap * size || length_of(point - end) < end_gap + head * 0.8F;
  });
  if (points.size() < 2) return;

  const ImVec2 base = points.back();
  const ImVec2 ahead = unit(base - points[points.size() - 2]);
  const ImVec2 across = ImVec2{-ahead.y, ahead.x} * head * 0.55F;
  if (is_rimmed(arc)) {
    const float rim = std::max(1.0F, size * rim_width);
    const Colour pale = faded(colours().on_mark, arc.strength);
    canvas.line(points, pale, thickness + 2 * rim, false);
    const ImVec2 wing = across + unit(across) * rim * 1.7F;
    canvas.triangle(base + ahead * (head + 2 * rim), base - ahead * rim - wing, base - ahead * rim + wing,
                    pale);
  }
  stroke_arc(canvas, points, is_dashed(arc), colour, thickness);
  if (arc.kind == app::Arc::Kind::Blocked) {
    canvas.line(std::array{base + ahead * head * 0.4F - across, base + ahead * head * 0.4F + across}, colour,
                thickness * 1.4F, false);
  } else {
    canvas.triangle(base + ahead * head, base - across, base + across, colour);
  }
}

void paint_arc_tag(Canvas& canvas, const app::Arc& arc, const BoardFrame& frame) {
  const float size = frame.square_size();
  const ImVec2 victim = frame.at(arc.over.value_or(arc.to));
  if (arc.number > 0) {
    const std::vector<app::Point> points = arc_points(arc);
    const auto nearest =
        std::ranges::min(points, {}, [&](app::Point point) { return length_of(frame.at(point) - victim); });
    paint_tag(canvas, frame.at(nearest), std::to_string(arc.number), arc_colour(arc),
              std::max(size * 0.24F, std::min(size * 0.4F, px(size::tag_text))), frame.rect);
  }
  if (!arc.label.empty())
    paint_tag(canvas, victim + ImVec2{0, size * 0.36F}, arc.label, arc_colour(arc), label_height(frame),
              frame.rect);
}

float label_height(const BoardFrame& frame) {
  return std::max(frame.square_size() * 0.17F, std::min(frame.square_size() * 0.28F, px(size::tag_text)));
}

void paint_tag(Canvas& canvas, ImVec2 centre, std::string_view text, Colour colour, float height,
               const Rect& bounds) {
  const ImVec2 extent = canvas.text_size(text, height);
  const float plate_height = extent.y * 1.15F;
  const ImVec2 plate{std::max(plate_height, extent.x + plate_height * 0.55F), plate_height};
  centre = ImClamp(centre, bounds.Min + plate / 2, bounds.Max - plate / 2);
  canvas.box(centred(centre, plate), colour, plate_height / 2);
  canvas.text(centre, text, colours().on_mark, height);
}

}  // namespace hopscope::ui
