// A canvas that draws into one of Dear ImGui's draw lists.
#pragma once

#include "imgui_layer/graphics/canvas.hpp"

namespace hopscope::ui {

class ScreenCanvas final : public Canvas {
 public:
  explicit ScreenCanvas(ImDrawList* list = ImGui::GetWindowDrawList()) : list_(list) {}

  void box(const Rect& rect, Colour colour, float rounding) override;
  void disc(ImVec2 centre, float radius, Colour colour) override;
  void ring(ImVec2 centre, float radius, Colour colour, float thickness) override;
  void line(std::span<const ImVec2> points, Colour colour, float thickness, bool closed) override;
  void triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) override;
  void text(ImVec2 centre, std::string_view text, Colour colour, float height) override;
  [[nodiscard]] ImVec2 text_size(std::string_view text, float height) const override;
  void chessman(Chessman man, ImVec2 centre, float size, float opacity) override;
  void push_clip(const Rect& rect) override;
  void pop_clip() override;

 private:
  ImDrawList* list_;
};

}  // namespace hopscope::ui
