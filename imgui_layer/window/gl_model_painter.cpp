#include "imgui_layer/window/gl_model_painter.hpp"

#include <array>
#include <cstddef>

#include <imgui.h>

#include "imgui_layer/window/gl_texture.hpp"

namespace hopscope::ui {
namespace {

// The picture is drawn upside down, as Dear ImGui wants a texture's top row first.
constexpr const char* model_vertex_shader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 skin_point;
out vec3 facing;
out vec2 at;
void main() {
  facing = normal;
  at = skin_point;
  gl_Position = vec4(position.x, -position.y, -position.z, 1);
})";

// One lamp, above the eye and to its left.
constexpr const char* model_fragment_shader = R"(
uniform sampler2D skin;
uniform vec4 back_colour;
in vec3 facing;
in vec2 at;
out vec4 colour;
const vec3 lamp = normalize(vec3(-0.35, 0.55, 0.76));
const vec3 glint = normalize(lamp + vec3(0, 0, 1));
void main() {
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  vec3 paint = gl_FrontFacing ? texture(skin, at).rgb : back_colour.rgb;
  float diffuse = 0.42 + 0.62 * max(dot(normal, lamp), 0.0);
  float shine = 0.13 * pow(max(dot(normal, glint), 0.0), 40.0);
  colour = vec4(paint * diffuse + shine, 1);
})";

// 0 if the driver refuses it.
GLuint link_model_program() {
  const GLuint program = glCreateProgram();
  const auto attach = [program](GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    const std::array parts{"#version " HOPSCOPE_GLSL_VERSION "\nprecision highp float;", source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  };
  attach(GL_VERTEX_SHADER, model_vertex_shader);
  attach(GL_FRAGMENT_SHADER, model_fragment_shader);
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  return linked == GL_TRUE ? program : 0;
}

void describe_attribute(GLuint location, GLint floats, std::size_t offset) {
  glEnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  const auto* const start = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Model::Vertex), start);
}

template <class T>
void fill_buffer(GLenum target, GLuint buffer, const std::vector<T>& items) {
  glBindBuffer(target, buffer);
  glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(), GL_STREAM_DRAW);
}

}  // namespace

std::optional<Texture> GlModelPainter::paint(const Model& model, int width, int height) {
  if (!started_) start();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  if (width != width_ || height != height_) resize(width, height);
  const bool works = program_ != 0 && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  if (works) draw(model);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return works ? std::optional(Texture{picture_}) : std::nullopt;
}

void GlModelPainter::start() {
  started_ = true;
  program_ = link_model_program();
  // A skin of flat colours stays sharp however far it is stretched.
  skin_ = make_texture(GL_NEAREST);
  picture_ = make_texture(GL_LINEAR);
  glGenFramebuffers(1, &framebuffer_);
  glGenRenderbuffers(1, &depths_);
  glGenBuffers(1, &vertices_);
  glGenBuffers(1, &triangles_);
  glGenVertexArrays(1, &layout_);
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  describe_attribute(0, 3, offsetof(Model::Vertex, position));
  describe_attribute(1, 3, offsetof(Model::Vertex, normal));
  describe_attribute(2, 2, offsetof(Model::Vertex, skin));
}

void GlModelPainter::resize(int width, int height) {
  width_ = width;
  height_ = height;
  glBindTexture(GL_TEXTURE_2D, picture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_, 0);
  glBindRenderbuffer(GL_RENDERBUFFER, depths_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depths_);
}

void GlModelPainter::draw(const Model& model) const {
  const ImVec4 background = ImGui::ColorConvertU32ToFloat4(model.background);
  const ImVec4 back = ImGui::ColorConvertU32ToFloat4(model.back_colour);
  glViewport(0, 0, width_, height_);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glUseProgram(program_);
  glUniform4f(glGetUniformLocation(program_, "back_colour"), back.x, back.y, back.z, 1);
  fill_texture(skin_, model.skin);
  glBindVertexArray(layout_);
  fill_buffer(GL_ARRAY_BUFFER, vertices_, model.vertices);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, triangles_, model.triangles);

  glEnable(GL_DEPTH_TEST);
  glFrontFace(GL_CW);  // Upside down, the front winds the other way.
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(model.triangles.size()), GL_UNSIGNED_INT, nullptr);
  glFrontFace(GL_CCW);
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(0);
}

}  // namespace hopscope::ui
