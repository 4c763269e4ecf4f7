#include "imgui_layer/board/arcs.hpp"

#include <algorithm>
#include <string>

#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

constexpr float rim_width = 0.018F;  // in squares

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

void stroke_arc(Canvas& canvas, std::span<const app::Point> line, const BoardFrame& frame, Colour colour,
                float thickness) {
  std::vector<ImVec2> points;
  points.reserve(line.size());
  for (const app::Point point : line) points.push_back(frame.at(point));
  canvas.line(points, colour, thickness, false);
}

}  // namespace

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
  const Colour colour = faded(arc_colour(arc), arc.strength);
  const auto arrow = arrow_of(arc, std::max(5 / size, app::head_length_for(boldness(arc))));
  if (!arrow) return;
  const auto paint_head = [&](float rim, Colour paint) {
    const auto [tip, one_wing, other_wing] = arrow->head(rim / size);
    canvas.triangle(frame.at(tip), frame.at(other_wing), frame.at(one_wing), paint);
  };

  if (is_rimmed(arc)) {
    const float rim = std::max(1.0F, size * rim_width);
    const Colour pale = faded(colours().on_mark, arc.strength);
    stroke_arc(canvas, arrow->shaft, frame, pale, thickness + 2 * rim);
    paint_head(rim, pale);
  }
  if (is_dashed(arc)) {
    for (const auto dash : app::dashes_of(arrow->shaft)) stroke_arc(canvas, dash, frame, colour, thickness);
  } else {
    stroke_arc(canvas, arrow->shaft, frame, colour, thickness);
  }
  if (arc.kind != app::Arc::Kind::Blocked) return paint_head(0, colour);
  stroke_arc(canvas, arrow->bar(), frame, colour, thickness * 1.4F);
}

void paint_arc_tag(Canvas& canvas, const app::Arc& arc, const BoardFrame& frame) {
  const float size = frame.square_size();
  const ImVec2 victim = frame.at(arc.over.value_or(arc.to));
  if (arc.number > 0) {
    paint_tag(canvas, frame.at(tag_point(arc)), std::to_string(arc.number), arc_colour(arc),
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
