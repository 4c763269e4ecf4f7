#include "imgui_layer/export/book_style.hpp"

#include "imgui_layer/graphics/label_font.hpp"

namespace hopscope::ui {
namespace {

void paint_shapes(FileCanvas& canvas, const std::vector<app::Shape>& shapes, ImVec2 origin, float square) {
  using enum app::Shape::Kind;
  for (const app::Shape& shape : shapes) {
    std::vector<ImVec2> points;
    points.reserve(shape.points.size());
    for (const app::Point point : shape.points) points.push_back(origin + ImVec2{point.x, point.y} * square);
    const Colour colour = shape.tint == app::Shape::Tint::White ? IM_COL32_WHITE : IM_COL32_BLACK;
    const float size = shape.size * square;
    switch (shape.kind) {
      case Polygon: canvas.polygon(points, colour); break;
      case Line:
      case Loop: canvas.line(points, colour, size, shape.kind == Loop); break;
      case Disc: canvas.disc(points.front(), size, colour); break;
      case Text: canvas.text(points.front(), shape.text, colour, size / label_em(1)); break;
    }
  }
}

}  // namespace

void paint_book_scene(FileCanvas& canvas, const app::Scene& scene, const Rect& board) {
  const app::BookDiagram diagram = app::book_diagram(scene);
  const float square = board.GetWidth() / board_size;
  for (const auto& [stamp, at] : diagram.impressions)
    paint_shapes(canvas, stamp->shapes, board.Min + ImVec2{at.x, at.y} * square, square);
  canvas.push_clip(board);
  paint_shapes(canvas, diagram.drawings, board.Min, square);
  canvas.pop_clip();
}

}  // namespace hopscope::ui
