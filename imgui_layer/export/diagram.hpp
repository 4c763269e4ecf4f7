// The board with its path and a caption, as a picture for a handout.
#pragma once

#include <cstdint>
#include <string>

#include "app/board/scene.hpp"
#include "imgui_layer/graphics/image.hpp"

namespace hopscope::ui {

enum class DiagramStyle : std::uint8_t { Screen, Book };

struct Diagram {
  app::Scene scene;
  std::string caption;
  DiagramStyle style{};
};

// Both are 1200 pixels wide, and as tall as the caption needs.
Image diagram_image(const Diagram& diagram);
std::string diagram_svg(const Diagram& diagram);

}  // namespace hopscope::ui
