// Making and filling OpenGL textures.
#pragma once

#include HOPSCOPE_OPENGL_HEADER  // glad on the desktop, OpenGL ES 3 in a browser

#include "imgui_layer/graphics/image.hpp"

namespace hopscope::ui {

// It is left bound.
inline GLuint make_texture(GLint filter) {
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, which, filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  return name;
}

inline void fill_texture(GLuint name, const Image& image) {
  glBindTexture(GL_TEXTURE_2D, name);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.rgba.data());
}

}  // namespace hopscope::ui
