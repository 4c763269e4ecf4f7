#include "imgui_layer/graphics/svg_canvas.hpp"

#include <array>

#include <fmt/core.h>

#include "imgui_layer/graphics/label_font.hpp"
#include "rules/basics/markup.hpp"

namespace hopscope::ui {
namespace {

// `property` is "fill" or "stroke".
std::string svg_paint(std::string_view property, Colour colour) {
  const auto channel = [colour](int shift) { return colour >> shift & 0xFF; };
  std::string paint = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", property, channel(IM_COL32_R_SHIFT),
                                  channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT));
  if (const auto alpha = channel(IM_COL32_A_SHIFT); alpha < 0xFF)
    paint += fmt::format(R"( {}-opacity="{:.3f}")", property, alpha / 255.0);
  return paint;
}

std::string svg_stroke(Colour colour, float thickness) {
  return fmt::format(R"(fill="none" {} stroke-width="{:.2f}")", svg_paint("stroke", colour), thickness);
}

std::string svg_rect(const Rect& rect) {
  return fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", rect.Min.x, rect.Min.y,
                     rect.GetWidth(), rect.GetHeight());
}

std::string svg_circle(ImVec2 centre, float radius) {
  return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}")", centre.x, centre.y, radius);
}

std::string svg_points(std::span<const ImVec2> points) {
  std::string list;
  for (const ImVec2 point : points)
    list += fmt::format("{}{:.2f},{:.2f}", list.empty() ? "" : " ", point.x, point.y);
  return list;
}

std::string svg_outline(const std::vector<Contour>& contours, const Rect& square, Colour colour) {
  const auto placed = [&](ImVec2 share) { return ImLerp(square.Min, square.Max, share); };
  std::string data;
  for (const Contour& contour : contours) {
    data += "M" + svg_points(std::array{placed(contour.back().to)});
    for (const Curve& curve : contour)
      data += "Q" + svg_points(std::array{placed(curve.control), placed(curve.to)});
    data += "Z";
  }
  return fmt::format(R"(<path d="{}" {}/>)", data, svg_paint("fill", colour));
}

}  // namespace

SvgCanvas::SvgCanvas(int width, int height, Colour paper, std::string_view title)
    : body_(fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
          R"(stroke-linejoin="round" font-family="Inter, Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle">)"
          "\n<title>{2}</title>\n",
          width, height, xml_escaped(title))) {
  box({0, 0, static_cast<float>(width), static_cast<float>(height)}, paper, 0);
}

void SvgCanvas::box(const Rect& rect, Colour colour, float rounding) {
  const std::string corners = rounding > 0 ? fmt::format(R"( rx="{:.2f}")", rounding) : "";
  body_ += fmt::format("{}{} {}/>\n", svg_rect(rect), corners, svg_paint("fill", colour));
}

void SvgCanvas::disc(ImVec2 centre, float radius, Colour colour) {
  body_ += fmt::format("{} {}/>\n", svg_circle(centre, radius), svg_paint("fill", colour));
}

void SvgCanvas::ring(ImVec2 centre, float radius, Colour colour, float thickness) {
  body_ += fmt::format("{} {}/>\n", svg_circle(centre, radius), svg_stroke(colour, thickness));
}

void SvgCanvas::line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) {
  body_ += fmt::format("<{} points=\"{}\" {}/>\n", closed ? "polygon" : "polyline", svg_points(points),
                       svg_stroke(colour, thickness));
}

void SvgCanvas::triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) {
  polygon(std::array{a, b, c}, colour);
}

void SvgCanvas::polygon(std::span<const ImVec2> points, Colour colour) {
  body_ += fmt::format("<polygon points=\"{}\" {}/>\n", svg_points(points), svg_paint("fill", colour));
}

void SvgCanvas::text(ImVec2 centre, std::string_view text, Colour colour, float height) {
  body_ += fmt::format("<text x=\"{:.2f}\" y=\"{:.2f}\" font-size=\"{:.2f}\" {}>{}</text>\n", centre.x,
                       centre.y + label_baseline(height), label_em(height), svg_paint("fill", colour),
                       xml_escaped(text));
}

ImVec2 SvgCanvas::text_size(std::string_view text, float height) const { return label_size(text, height); }

void SvgCanvas::chessman(Chessman man, ImVec2 centre, float size, float opacity) {
  const Rect square = centred(centre, {size, size});
  const auto [fill, ink] = man.colours;
  body_ += fmt::format("<g opacity=\"{:.2f}\">{}{}</g>\n", opacity,
                       svg_outline(chessman_shape(man).silhouette, square, fill),
                       svg_outline(chessman_shape(man).glyph, square, ink));
}

void SvgCanvas::push_clip(const Rect& rect) {
  body_ += fmt::format("<clipPath id=\"clip{0}\">{1}/></clipPath>\n<g clip-path=\"url(#clip{0})\">\n",
                       ++clips_made_, svg_rect(rect));
}

}  // namespace hopscope::ui
