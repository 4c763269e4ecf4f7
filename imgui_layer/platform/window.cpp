#include "imgui_layer/platform/window.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glad/gl.h>
#include <GLFW/glfw3.h>

#include "imgui_layer/platform/display_scale.hpp"

namespace hopscope::ui {
namespace {

// Where swapping buffers does not wait for the monitor, this keeps animations from taking a whole core.
constexpr double least_frame_interval = 1.0 / 125;
constexpr int most_frames_before_a_picture = 300;
constexpr double screenshot_poll_interval = 0.005;

ImVec2 to_point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

ImVec2 monitor_pixels() {
  GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* const mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  return mode != nullptr ? to_point(mode->width, mode->height) : ImVec2{};
}

ImVec2 default_window_size() {
  const ImVec2 roomy{1600, 900};
  GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return roomy;
  float reported = 1;
  int width = 0;
  int height = 0;
  glfwGetMonitorContentScale(monitor, &reported, nullptr);
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
  return ImMin(roomy * display_scale(reported, monitor_pixels(), monitor_pixels()), to_point(width, height));
}

GLFWwindow* create_glfw_window(const WindowOptions& options, ImVec2 size) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SAMPLES, 0);  // Dear ImGui smooths its own edges, at a fifth of the cost.
  glfwWindowHint(GLFW_VISIBLE, options.hidden ? GLFW_FALSE : GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Hopscope");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hopscope");
  return glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), options.title.c_str(), nullptr,
                          nullptr);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowOptions& options) {
  if (glfwInit() == GLFW_FALSE)
    return fail("", "There is no display to open the window on. hopscope-cli works without one.");
  const ImVec2 size = options.size ? *options.size : default_window_size();
  GLFWwindow* const window = create_glfw_window(options, options.hidden ? ImVec2{1, 1} : size);
  glfwMakeContextCurrent(window);
  if (window == nullptr || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
    glfwTerminate();
    return fail("", "The window needs OpenGL 3.3, which this display's graphics driver does not offer.");
  }
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(window, 480, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
  return std::unique_ptr<Window>(new Window(window, options.hidden ? std::optional{size} : std::nullopt));
}

Window::Window(GLFWwindow* window, std::optional<ImVec2> picture_size)
    : window_(window), picture_size_(picture_size), gui_(renderer_), input_(window, gui_) {
  GlRenderer::start();
  glfwSetTime(0);
}

Window::~Window() { GlRenderer::stop(); }

void Window::Shutdown::operator()(GLFWwindow* window) const {
  glfwDestroyWindow(window);
  glfwTerminate();
}

void Window::wake() {
  if (!woken_.exchange(true)) glfwPostEmptyEvent();
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.get(), title.c_str());
}

void Window::build_frame(Client& client) {
  int width = 0;
  int height = 0;
  float reported = 1;
  glfwGetFramebufferSize(window_.get(), &width, &height);
  glfwGetWindowContentScale(window_.get(), &reported, nullptr);
  const ImVec2 size = picture_size_.value_or(to_point(width, height));
  gui_.refresh_theme(picture_size_ ? display_scale(1, size, size)
                                   : display_scale(reported, monitor_pixels(), size));
  GlRenderer::begin_frame();
  last_frame_ = glfwGetTime();
  gui_.build_frame(client, size, last_frame_);
}

void Window::wait_for_frame(Client& client) {
  glfwPollEvents();
  while (!closed_) {
    if (woken_.exchange(false)) gui_.unsettle();
    if (glfwWindowShouldClose(window_.get()) == GLFW_TRUE) {
      glfwSetWindowShouldClose(window_.get(), GLFW_FALSE);
      if (client.may_close()) close();
      gui_.unsettle();
    }
    const std::optional<double> due = gui_.next_frame(client);
    if (!due) {
      glfwWaitEvents();
      continue;
    }
    const double wait = std::max(*due, last_frame_ + least_frame_interval) - glfwGetTime();
    if (wait <= 0) return;
    glfwWaitEventsTimeout(wait);
  }
}

void Window::run(Client& client) {
  while (!closed_) {
    build_frame(client);
    GlRenderer::draw();
    glfwSwapBuffers(window_.get());
    input_.update_cursor();
    wait_for_frame(client);
  }
}

Result<void> Window::screenshot(Client& client, const std::function<bool()>& ready, const std::string& path) {
  for (build_frame(client); !ready(); build_frame(client)) glfwWaitEventsTimeout(screenshot_poll_interval);
  // A long list may fill over several frames. Something that moves for ever must not hold up the picture.
  gui_.unsettle();
  for (int frames = 0;
       frames < most_frames_before_a_picture && gui_.next_frame(client).value_or(HUGE_VAL) <= last_frame_;
       ++frames)
    build_frame(client);
  return GlRenderer::capture().and_then([&](const Image& image) { return write_png(image, path); });
}

}  // namespace hopscope::ui
