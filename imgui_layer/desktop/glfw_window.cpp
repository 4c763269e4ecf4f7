#include "imgui_layer/desktop/glfw_window.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string_view>

#include <glad/gl.h>
#include <GLFW/glfw3.h>

#include "imgui_layer/desktop/display_scale.hpp"

namespace hopscope::ui {
namespace {

ImVec2 to_point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else  // GLFW 3.3 is built for one platform or the other.
  return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

bool start_glfw() {
#ifdef GLFW_PLATFORM_X11
  // GLFW 3.4 would try Wayland first, whose library then prints an error on a display that works.
  const char* const wayland = std::getenv("WAYLAND_DISPLAY");
  if (wayland == nullptr || *wayland == '\0') glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  return glfwInit() == GLFW_TRUE;
}

Monitor primary_monitor() {
  Monitor monitor;
  GLFWmonitor* const primary = glfwGetPrimaryMonitor();
  const GLFWvidmode* const mode = primary != nullptr ? glfwGetVideoMode(primary) : nullptr;
  if (mode == nullptr) return monitor;
  monitor.pixels = to_point(mode->width, mode->height);
  glfwGetMonitorContentScale(primary, &monitor.scale, nullptr);
  if (on_wayland()) {
    monitor.pixels_a_unit = monitor.scale;
  } else {
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(primary, nullptr, nullptr, &width, &height);
    monitor.work_area = to_point(width, height);
  }
  return monitor;
}

// Wayland does not tell a window where it is.
Rect place_of(GLFWwindow* window) {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  if (!on_wayland()) glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &width, &height);
  return {to_point(x, y), to_point(x + width, y + height)};
}

float area_on(GLFWmonitor* monitor, Rect place) {
  const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
  if (mode == nullptr) return -1;
  int x = 0;
  int y = 0;
  glfwGetMonitorPos(monitor, &x, &y);
  place.ClipWithFull({to_point(x, y), to_point(x + mode->width, y + mode->height)});
  return place.GetWidth() * place.GetHeight();
}

GLFWwindow* create_glfw_window(const WindowOptions& options) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SAMPLES, 0);  // Dear ImGui smooths its own edges, at a fifth of the cost.
  glfwWindowHint(GLFW_VISIBLE, options.hidden ? GLFW_FALSE : GLFW_TRUE);
  // A projector keeps its picture while another screen is worked on.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  // By these names a desktop finds hopscope.desktop, and so the icon.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Hopscope");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hopscope");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "hopscope");
#endif
  const ImVec2 units = options.hidden ? ImVec2{1, 1} : window_units(primary_monitor(), options.size);
  return glfwCreateWindow(static_cast<int>(units.x), static_cast<int>(units.y), options.title.c_str(),
                          nullptr, nullptr);
}

}  // namespace

void GlfwShutdown::operator()(GLFWwindow* window) const {
  glfwDestroyWindow(window);
  glfwTerminate();
}

Result<GlfwWindow> open_glfw_window(const WindowOptions& options) {
  if (!start_glfw())
    return fail("", "There is no display to open the window on. hopscope-cli works without one.");
  GLFWwindow* const window = create_glfw_window(options);
  glfwMakeContextCurrent(window);
  if (window == nullptr || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
    glfwTerminate();
    return fail("", "The window needs OpenGL 3.3, which this display's graphics driver does not offer.");
  }
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(window, 480, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
  return GlfwWindow(window);
}

std::optional<Rect> fill_monitor(const GlfwWindow& window) {
  int count = 0;
  GLFWmonitor** const monitors = glfwGetMonitors(&count);
  if (count == 0) return std::nullopt;
  const Rect place = place_of(window.get());
  GLFWmonitor* const monitor =
      *std::ranges::max_element(std::span(monitors, static_cast<std::size_t>(count)), {},
                                [&](GLFWmonitor* each) { return area_on(each, place); });
  const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
  if (mode == nullptr) return std::nullopt;
  glfwSetWindowMonitor(window.get(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  return place;
}

void restore_window(const GlfwWindow& window, const Rect& place) {
  glfwSetWindowMonitor(window.get(), nullptr, static_cast<int>(place.Min.x), static_cast<int>(place.Min.y),
                       static_cast<int>(place.GetWidth()), static_cast<int>(place.GetHeight()),
                       GLFW_DONT_CARE);
}

ImVec2 window_pixels(const GlfwWindow& window) {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window.get(), &width, &height);
  return to_point(width, height);
}

ImVec2 monitor_pixels() { return primary_monitor().pixels; }

ImVec2 default_window_size() { return suitable_window_pixels(primary_monitor()); }

}  // namespace hopscope::ui
