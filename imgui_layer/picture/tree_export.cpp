#include "imgui_layer/picture/tree_export.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "imgui_layer/graphics/label_font.hpp"
#include "imgui_layer/graphics/svg_canvas.hpp"

namespace hopscope::ui {
namespace {

// In the figure's own pixels.
constexpr float figure_margin = 24;
constexpr float figure_leaf = 66;
constexpr float figure_level = 170;
constexpr float least_figure_width = 640;
constexpr float widest_figure_caption = 1400;
constexpr float figure_letters = 24;
constexpr float figure_line = 32;

float figure_width(const TitledTree& tree) {
  return std::max(least_figure_width, (tree.scene.picture.width() + 1) * figure_leaf);
}

}  // namespace

std::string trees_svg(std::span<const TitledTree> trees, std::string_view caption) {
  // A handout is printed on white, whatever the window's theme.
  const Palette& inks = palette(Shade::Light);
  float width = figure_margin;
  int plies = 0;
  for (const TitledTree& tree : trees) {
    width += level_names_width + figure_width(tree) + figure_margin;
    plies = std::max(plies, tree.scene.picture.plies());
  }
  const std::vector<std::string_view> lines =
      label_lines(caption, figure_letters, std::min(width - 2 * figure_margin, widest_figure_caption));
  const float top = figure_margin + figure_line;
  const float bottom = top + (static_cast<float>(plies) + 0.6F) * figure_level;
  const float height = bottom + static_cast<float>(lines.size() + 1) * figure_line + figure_margin;

  SvgCanvas canvas(static_cast<int>(width), static_cast<int>(height), inks.popup, caption);
  for (float left = figure_margin + level_names_width; const TitledTree& tree : trees) {
    const float share = (static_cast<float>(tree.scene.picture.plies()) + 0.6F) * figure_level;
    const Rect rect{left, top, left + figure_width(tree), top + share};
    app::PictureCamera camera;
    camera.frame(tree.scene.picture, rect.GetWidth(), rect.GetHeight(), 1);
    const TreeFrame frame{rect, camera, 1, inks, inks.popup};
    canvas.text({rect.GetCenter().x, top - figure_line / 2},
                fmt::format("{}: {}", tree.title, tree.scene.words.tally(tree.scene.step)), inks.text,
                figure_letters);
    paint_level_names(canvas, tree.scene, frame);
    paint_tree(canvas, tree.scene, frame);
    left = rect.Max.x + figure_margin + level_names_width;
  }
  ImVec2 centre{width / 2, bottom + figure_line / 2};
  for (const std::string_view line : lines) {
    canvas.text(centre, line, inks.text, figure_letters);
    centre.y += figure_line;
  }
  canvas.text(centre, trees.front().scene.words.key(), inks.muted, 0.75F * figure_letters);
  return canvas.document();
}

}  // namespace hopscope::ui
