// A lit, textured sheet of triangles for a renderer to draw off screen.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "imgui_layer/graphics/image.hpp"

namespace hopscope::ui {

struct Model {
  // x runs to the right, y up and z toward the eye.
  struct Vertex {
    std::array<float, 3> position;  // Projected already: the picture runs from -1 to 1.
    std::array<float, 3> normal;
    std::array<float, 2> skin;  // From (0, 0) at the skin's top left to (1, 1).
  };

  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> triangles;  // Three vertices each, anticlockwise from the front.
  Image skin{0, 0};
  // As Dear ImGui packs them.
  std::uint32_t back_colour = 0;
  std::uint32_t background = 0;
};

}  // namespace hopscope::ui
