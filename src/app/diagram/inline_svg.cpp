#include "app/diagram/inline_svg.hpp"

#include <cmath>

#include <fmt/core.h>

#include "rules/basics/markup.hpp"

namespace hopscope::app {
namespace {

// Whole numbers of these are finer than a printer's dots, and short to write.
long svg_units(float squares) { return std::lround(squares * 400); }

std::string path_through(const Shape& shape) {
  std::string path;
  for (const Point point : shape.points)
    path += fmt::format("{}{} {}", path.empty() ? 'M' : ' ', svg_units(point.x), svg_units(point.y));
  return shape.kind == Shape::Kind::Line ? path : path + 'z';
}

bool share_a_pen(const Shape& a, const Shape& b) {
  return a.kind == b.kind && a.tint == b.tint && a.size == b.size;
}

std::string svg_elements(const std::vector<Shape>& shapes) {
  std::string svg;
  for (auto shape = shapes.begin(); shape != shapes.end(); ++shape) {
    const bool is_white = shape->tint == Shape::Tint::White;
    const std::string_view fill = is_white ? R"( fill="#fff")" : "";
    const Point at = shape->points.front();
    const long size = svg_units(shape->size);
    if (shape->kind == Shape::Kind::Polygon) {
      svg += fmt::format(R"(<path d="{}"{}/>)", path_through(*shape), fill);
    } else if (shape->kind == Shape::Kind::Disc) {
      svg +=
          fmt::format(R"(<circle cx="{}" cy="{}" r="{}"{}/>)", svg_units(at.x), svg_units(at.y), size, fill);
    } else if (shape->kind == Shape::Kind::Text) {
      constexpr float half_a_figure = 0.36F;
      svg += fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="middle"{}>{}</text>)",
                         svg_units(at.x), svg_units(at.y + half_a_figure * shape->size), size, fill,
                         xml_escaped(shape->text));
    } else {
      std::string path = path_through(*shape);
      while (shape + 1 != shapes.end() && share_a_pen(*shape, *(shape + 1))) path += path_through(*++shape);
      svg += fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}"/>)", path,
                         is_white ? "#fff" : "#000", size);
    }
  }
  return svg;
}

}  // namespace

std::string InlineSvg::picture(const BookDiagram& diagram, std::string_view description) {
  std::string svg = fmt::format(
      R"(<svg class="board" viewBox="{0} {0} {1} {1}" stroke-linejoin="round" role="img" aria-label="{2}">)",
      svg_units(-book_margin), svg_units(board_size + 2 * book_margin), xml_escaped(description));
  for (const auto& [stamp, at] : diagram.impressions) {
    used_.emplace(stamp->id, stamp);
    svg += fmt::format(R"(<use href="#{}" x="{}" y="{}"/>)", stamp->id, svg_units(at.x), svg_units(at.y));
  }
  // An inner picture cuts off whatever runs past its edge.
  if (!diagram.drawings.empty())
    svg += fmt::format(R"(<svg width="{0}" height="{0}">{1}</svg>)", svg_units(board_size),
                       svg_elements(diagram.drawings));
  return svg + "</svg>";
}

std::string InlineSvg::definitions() const {
  std::string svg = R"(<svg width="0" height="0" style="position:absolute" aria-hidden="true">)";
  for (const auto& [id, stamp] : used_)
    svg +=
        fmt::format("\n<symbol id=\"{}\" overflow=\"visible\">{}</symbol>", id, svg_elements(stamp->shapes));
  return svg + "</svg>\n";
}

}  // namespace hopscope::app
