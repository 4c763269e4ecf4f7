// A canvas that paints smooth-edged shapes into an opaque image, with no window or graphics driver.
#pragma once

#include <vector>

#include "imgui_layer/graphics/file_canvas.hpp"
#include "imgui_layer/graphics/image.hpp"

namespace hopscope::ui {

class RasterCanvas final : public FileCanvas {
 public:
  RasterCanvas(int width, int height, Colour paper);

  [[nodiscard]] const Image& image() const { return image_; }

  void box(const Rect& rect, Colour colour, float rounding) override;
  void disc(ImVec2 centre, float radius, Colour colour) override;
  void ring(ImVec2 centre, float radius, Colour colour, float thickness) override;
  void line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) override;
  void triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) override;
  void polygon(std::span<const ImVec2> points, Colour colour) override;
  void text(ImVec2 centre, std::string_view text, Colour colour, float height) override;
  [[nodiscard]] ImVec2 text_size(std::string_view text, float height) const override;
  void chessman(Chessman man, ImVec2 centre, float size, float opacity) override;
  void push_clip(const Rect& rect) override;
  void pop_clip() override { clips_.pop_back(); }

 private:
  // Paints the pixels of `bounds` by the distance of each from the shape's outline, which is negative inside.
  template <class Distance>
  void fill(Rect bounds, Colour colour, Distance distance);
  void blend(int x, int y, Colour colour, float coverage);

  Image image_;
  std::vector<Rect> clips_;
};

}  // namespace hopscope::ui
