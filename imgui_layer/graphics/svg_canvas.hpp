// A canvas that writes its shapes as SVG.
#pragma once

#include <string>

#include "imgui_layer/graphics/file_canvas.hpp"

namespace hopscope::ui {

class SvgCanvas final : public FileCanvas {
 public:
  SvgCanvas(int width, int height, Colour paper, std::string_view title);

  [[nodiscard]] std::string document() const { return body_ + "</svg>\n"; }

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
  void pop_clip() override { body_ += "</g>\n"; }

 private:
  std::string body_;
  int clips_made_ = 0;
};

}  // namespace hopscope::ui
