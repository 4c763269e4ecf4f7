// Questions about a picture of the window.
#pragma once

#include <cstddef>
#include <set>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/graphics/image.hpp"
#include "imgui_layer/theme/palette.hpp"

namespace hopscope::test {

inline ui::Colour colour_at(const ui::Image& image, ImVec2 point) {
  const std::size_t at =
      (static_cast<int>(point.y) * image.width + static_cast<int>(point.x)) * ui::Image::channels;
  return IM_COL32(image.rgba.at(at), image.rgba.at(at + 1), image.rgba.at(at + 2), 255);
}

// A flat area has one colour. Smoothed lettering has dozens, and a shaded surface hundreds.
inline std::set<ui::Colour> colours_in(const ui::Image& image, const ui::Rect& rect) {
  std::set<ui::Colour> found;
  for (int row = 0; row < static_cast<int>(rect.GetHeight()); ++row) {
    for (int column = 0; column < static_cast<int>(rect.GetWidth()); ++column)
      found.insert(colour_at(image, rect.Min + ImVec2{static_cast<float>(column), static_cast<float>(row)}));
  }
  return found;
}

}  // namespace hopscope::test
