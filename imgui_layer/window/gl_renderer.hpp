// Draws Dear ImGui's frames with OpenGL 3.3 or WebGL 2. It needs a current OpenGL context and a Dear ImGui
// context.
#pragma once

#include "imgui_layer/graphics/renderer.hpp"
#include "imgui_layer/window/gl_model_painter.hpp"

namespace hopscope::ui {

class GlRenderer final : public Renderer {
 public:
  Texture upload(const Image& image) override;
  void release(Texture texture) override;
  void reload_fonts() override;
  std::optional<Texture> render(const Model& model, int width, int height) override {
    return models_.paint(model, width, height);
  }

  // Starts again, after `stop`, in a context that has lost all that it held.
  void restart();

  static void start();
  static void stop();
  static void begin_frame();
  // Draws the frame that was built last into the window.
  static void draw();
  // Draws it off screen instead, where no window manager or screen size can crop it.
  static Result<Image> capture();

 private:
  GlModelPainter models_;
};

}  // namespace hopscope::ui
