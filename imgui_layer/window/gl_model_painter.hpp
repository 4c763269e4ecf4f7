// Draws a model into a texture with OpenGL. What it makes belongs to the context, and ends with it.
#pragma once

#include <cstdint>

#include "imgui_layer/graphics/renderer.hpp"

namespace hopscope::ui {

class GlModelPainter {
 public:
  // Nothing if the driver refuses the shaders or the size.
  std::optional<Texture> paint(const Model& model, int width, int height);

 private:
  void start();
  void resize(int width, int height);
  void draw(const Model& model) const;

  bool started_ = false;
  int width_ = 0;
  int height_ = 0;
  // OpenGL's names.
  std::uint32_t program_ = 0;
  std::uint32_t layout_ = 0;
  std::uint32_t vertices_ = 0;
  std::uint32_t triangles_ = 0;
  std::uint32_t skin_ = 0;
  std::uint32_t framebuffer_ = 0;
  std::uint32_t picture_ = 0;
  std::uint32_t depths_ = 0;
};

}  // namespace hopscope::ui
