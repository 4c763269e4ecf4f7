// Opens a GLFW window of a size that suits the monitor, with an OpenGL 3.3 context.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "imgui_layer/graphics/geometry.hpp"
#include "rules/basics/fault.hpp"

struct GLFWwindow;

namespace hopscope::ui {

struct WindowOptions {
  std::string title = "Hopscope";
  std::optional<ImVec2> size;  // In pixels. By default, what suits the monitor.
  bool hidden = false;         // For a screenshot, which then depends on nothing but `size`.
};

struct GlfwShutdown {
  void operator()(GLFWwindow* window) const;
};

// One exists at a time, and GLFW runs for as long as it does.
using GlfwWindow = std::unique_ptr<GLFWwindow, GlfwShutdown>;

// Leaves its context current. Fails with a plain sentence where there is no display, or no OpenGL 3.3.
Result<GlfwWindow> open_glfw_window(const WindowOptions& options);

// Fills the monitor that has most of the window, in the mode that it is in. Returns where the window was, in
// the screen's units, or nothing if there is no monitor.
std::optional<Rect> fill_monitor(const GlfwWindow& window);
void restore_window(const GlfwWindow& window, const Rect& place);

// These three are in pixels, and need an open window.
ImVec2 window_pixels(const GlfwWindow& window);
ImVec2 monitor_pixels();
ImVec2 default_window_size();

}  // namespace hopscope::ui
