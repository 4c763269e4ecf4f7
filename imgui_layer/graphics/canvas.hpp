// The few shapes that a board is drawn with, so that one painter serves the screen and the exports.
#pragma once

#include <span>
#include <string_view>

#include "imgui_layer/graphics/chessman_shapes.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void box(const Rect& rect, Colour colour, float rounding) = 0;
  virtual void disc(ImVec2 centre, float radius, Colour colour) = 0;
  virtual void ring(ImVec2 centre, float radius, Colour colour, float thickness) = 0;
  virtual void line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) = 0;
  virtual void triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) = 0;
  // Centred, and about `height` pixels tall.
  virtual void text(ImVec2 centre, std::string_view text, Colour colour, float height) = 0;
  [[nodiscard]] virtual ImVec2 text_size(std::string_view text, float height) const = 0;
  // `size` is the width of the man's square.
  virtual void chessman(Chessman man, ImVec2 centre, float size, float opacity) = 0;
  virtual void push_clip(const Rect& rect) = 0;
  virtual void pop_clip() = 0;
};

}  // namespace hopscope::ui
