#include "imgui_layer/widgets/screen_canvas.hpp"

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/theme/chessman_textures.hpp"
#include "imgui_layer/theme/fonts.hpp"

namespace hopscope::ui {
namespace {

// Text is sharp only at the sizes that were built.
Font largest_font_within(float height) {
  for (const Font font : {Font::Heading, Font::Strong, Font::SmallStrong}) {
    if (font_height(font) <= height) return font;
  }
  return Font::Tiny;
}

}  // namespace

void ScreenCanvas::box(const Rect& rect, Colour colour, float rounding) {
  list_->AddRectFilled(rect.Min, rect.Max, colour, rounding);
}

void ScreenCanvas::disc(ImVec2 centre, float radius, Colour colour) {
  list_->AddCircleFilled(centre, radius, colour);
}

void ScreenCanvas::ring(ImVec2 centre, float radius, Colour colour, float thickness) {
  list_->AddCircle(centre, radius, colour, 0, thickness);
}

void ScreenCanvas::line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) {
  stroke_line(list_, points, colour, thickness, closed);
}

void ScreenCanvas::triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) {
  // Dear ImGui smooths the edges of clockwise shapes only.
  if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) std::swap(b, c);
  list_->AddTriangleFilled(a, b, c, colour);
}

void ScreenCanvas::text(ImVec2 centre, std::string_view text, Colour colour, float height) {
  draw_text_centred(list_, centre, text, colour, largest_font_within(height));
}

ImVec2 ScreenCanvas::text_size(std::string_view text, float height) const {
  return measure(text, largest_font_within(height));
}

void ScreenCanvas::chessman(Chessman man, ImVec2 centre, float size, float opacity) {
  draw_chessman(list_, man, centre, size, opacity);
}

void ScreenCanvas::push_clip(const Rect& rect) { list_->PushClipRect(rect.Min, rect.Max, true); }

void ScreenCanvas::pop_clip() { list_->PopClipRect(); }

}  // namespace hopscope::ui
