// A canvas whose picture is for a file. Unlike the screen's, it can fill any outline.
#pragma once

#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

class FileCanvas : public Canvas {
 public:
  // The outline may turn inward, but does not cross itself.
  virtual void polygon(std::span<const ImVec2> points, Colour colour) = 0;
};

}  // namespace hopscope::ui
