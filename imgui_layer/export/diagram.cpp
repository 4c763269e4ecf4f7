#include "imgui_layer/export/diagram.hpp"

#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/export/book_style.hpp"
#include "imgui_layer/graphics/label_font.hpp"
#include "imgui_layer/graphics/raster_canvas.hpp"
#include "imgui_layer/graphics/svg_canvas.hpp"
#include "imgui_layer/theme/palette.hpp"

namespace hopscope::ui {
namespace {

// In the picture's own pixels.
constexpr int diagram_width = 1200;
constexpr float diagram_margin = 40;
constexpr float diagram_board = diagram_width - 2 * diagram_margin;
constexpr float diagram_border = 4;
constexpr float caption_height = 40;
constexpr int caption_pitch = 52;

// A handout is printed on white, whatever the window's theme.
Colour diagram_paper() { return palette(Shade::Light).popup; }
Colour diagram_ink() { return palette(Shade::Light).text; }

int diagram_height(const Diagram& diagram) {
  return diagram_width +
         caption_pitch * static_cast<int>(label_lines(diagram.caption, caption_height, diagram_board).size());
}

void paint_diagram(FileCanvas& canvas, const Diagram& diagram) {
  const Rect square{0, 0, diagram_width, diagram_width};
  const Rect board = inset(square, diagram_margin);
  if (diagram.style == DiagramStyle::Book) {
    constexpr float share = app::book_margin / (board_size + 2 * app::book_margin);
    paint_book_scene(canvas, diagram.scene, inset(square, diagram_margin / 2 + share * diagram_width));
  } else {
    canvas.box(inset(board, -diagram_border), diagram_ink(), diagram_border);
    paint_scene(canvas, diagram.scene, {.rect = board, .near_side = diagram.scene.near_side});
  }
  ImVec2 centre{board.GetCenter().x, board.Max.y + (diagram_margin + caption_pitch) / 2};
  for (const std::string_view line : label_lines(diagram.caption, caption_height, diagram_board)) {
    canvas.text(centre, line, diagram_ink(), caption_height);
    centre.y += caption_pitch;
  }
}

}  // namespace

Image diagram_image(const Diagram& diagram) {
  RasterCanvas canvas(diagram_width, diagram_height(diagram), diagram_paper());
  paint_diagram(canvas, diagram);
  return canvas.image();
}

std::string diagram_svg(const Diagram& diagram) {
  SvgCanvas canvas(diagram_width, diagram_height(diagram), diagram_paper(), diagram.caption);
  paint_diagram(canvas, diagram);
  return canvas.document();
}

}  // namespace hopscope::ui
