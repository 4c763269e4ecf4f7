// Turns GLFW's callbacks into input events, and Dear ImGui's wishes into GLFW's cursor and clipboard.
#pragma once

#include <array>

#include "imgui_layer/window/gui.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace hopscope::ui {

class GlfwInput {
 public:
  GlfwInput(GLFWwindow* window, Gui& gui);
  ~GlfwInput();
  GlfwInput(const GlfwInput&) = delete;
  GlfwInput& operator=(const GlfwInput&) = delete;

  // Shows the pointer shape that the last frame asked for.
  void update_cursor();

 private:
  GLFWwindow* window_;
  std::array<GLFWcursor*, ImGuiMouseCursor_COUNT> cursors_{};
  ImGuiMouseCursor shown_ = ImGuiMouseCursor_Arrow;
};

}  // namespace hopscope::ui
