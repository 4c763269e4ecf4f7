#include "imgui_layer/window/gl_renderer.hpp"

#include <cstddef>

#include <imgui_impl_opengl3.h>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/theme/theme.hpp"
#include "imgui_layer/window/gl_texture.hpp"

namespace hopscope::ui {
namespace {

Image read_framebuffer(int width, int height) {
  Image image(width, height);
  const auto stride = static_cast<std::size_t>(width) * Image::channels;
  for (int row = 0; row < height; ++row)  // OpenGL counts rows from the bottom.
    glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.rgba[row * stride]);
  return image;
}

}  // namespace

Texture GlRenderer::upload(const Image& image) {
  const GLuint name = make_texture(GL_LINEAR);
  fill_texture(name, image);
  return Texture{name};
}

void GlRenderer::release(Texture texture) {
  const auto name = static_cast<GLuint>(texture);
  glDeleteTextures(1, &name);
}

// Before the first frame there is no texture to replace: `begin_frame` makes it.
void GlRenderer::reload_fonts() {
  if (ImGui::GetFrameCount() > 0) compat::reload_font_texture();
}

void GlRenderer::restart() {
  models_ = {};
  note_lost_textures();
  start();
}

void GlRenderer::start() { ImGui_ImplOpenGL3_Init("#version " HOPSCOPE_GLSL_VERSION); }

void GlRenderer::stop() { ImGui_ImplOpenGL3_Shutdown(); }

void GlRenderer::begin_frame() { ImGui_ImplOpenGL3_NewFrame(); }

void GlRenderer::draw() {
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(colours().backdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Result<Image> GlRenderer::capture() {
  const auto width = static_cast<int>(ImGui::GetDrawData()->DisplaySize.x);
  const auto height = static_cast<int>(ImGui::GetDrawData()->DisplaySize.y);
  GLuint framebuffer = 0;
  GLuint pixels = 0;
  glGenFramebuffers(1, &framebuffer);
  glGenRenderbuffers(1, &pixels);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);

  Result<Image> image = fail("screenshot", "the graphics driver cannot draw a picture of that size");
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
    draw();
    image = read_framebuffer(width, height);
  }
  glDeleteRenderbuffers(1, &pixels);
  glDeleteFramebuffers(1, &framebuffer);
  return image;
}

}  // namespace hopscope::ui
