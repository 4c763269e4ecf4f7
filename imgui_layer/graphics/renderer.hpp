// Whatever holds textures for the frames: OpenGL in the window, nothing at all in tests.
#pragma once

#include <cstdint>
#include <optional>

#include "imgui_layer/graphics/image.hpp"
#include "imgui_layer/graphics/model.hpp"

namespace hopscope::ui {

// In the window this is the OpenGL name.
enum class Texture : std::uint32_t {};

// One exists at a time.
class Renderer {
 public:
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  virtual ~Renderer();

  static Renderer& current();

  virtual Texture upload(const Image& image) = 0;
  virtual void release(Texture texture) = 0;
  // The font atlas has been built anew.
  virtual void reload_fonts() = 0;
  // A picture of the model, which stays the renderer's and lasts until the next. Nothing if it cannot be
  // drawn.
  virtual std::optional<Texture> render(const Model& model, int width, int height) = 0;

  // It goes up whenever every texture has been lost, as a browser may do to a page. Whoever keeps one
  // watches it.
  [[nodiscard]] int generation() const { return generation_; }

 protected:
  void note_lost_textures() { ++generation_; }

 private:
  int generation_ = 0;
};

}  // namespace hopscope::ui
