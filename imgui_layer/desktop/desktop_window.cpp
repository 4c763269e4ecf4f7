#include "imgui_layer/desktop/desktop_window.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <GLFW/glfw3.h>

#include "imgui_layer/desktop/display_scale.hpp"

namespace hopscope::ui {
namespace {

// Where swapping buffers does not wait for the monitor, this keeps animations from taking a whole core.
constexpr double least_frame_interval = 1.0 / 125;
constexpr int most_frames_before_a_picture = 300;
constexpr double screenshot_poll_interval = 0.005;

}  // namespace

Result<std::unique_ptr<DesktopWindow>> DesktopWindow::open(const WindowOptions& options) {
  Result<GlfwWindow> window = open_glfw_window(options);
  if (!window) return fail(window.error());
  const auto picture_size =
      options.hidden ? std::optional{options.size.value_or(default_window_size())} : std::nullopt;
  return std::unique_ptr<DesktopWindow>(new DesktopWindow(std::move(*window), picture_size));
}

DesktopWindow::DesktopWindow(GlfwWindow window, std::optional<ImVec2> picture_size)
    : window_(std::move(window)), picture_size_(picture_size), gui_(renderer_), input_(window_.get(), gui_) {
  GlRenderer::start();
  glfwSetTime(0);
}

DesktopWindow::~DesktopWindow() { GlRenderer::stop(); }

void DesktopWindow::wake() {
  if (!woken_.exchange(true)) glfwPostEmptyEvent();
}

void DesktopWindow::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_.get(), title.c_str());
}

void DesktopWindow::set_full_screen(bool on) {
  if (on == is_full_screen() || picture_size_) return;
  if (on) {
    windowed_ = fill_monitor(window_);
  } else {
    restore_window(window_, *std::exchange(windowed_, std::nullopt));
  }
  gui_.unsettle();
}

void DesktopWindow::build_frame(Client& client) {
  float reported = 1;
  glfwGetWindowContentScale(window_.get(), &reported, nullptr);
  const ImVec2 size = picture_size_.value_or(window_pixels(window_));
  gui_.refresh_theme(picture_size_ ? display_scale(1, size, size)
                                   : display_scale(reported, monitor_pixels(), size));
  GlRenderer::begin_frame();
  last_frame_ = glfwGetTime();
  gui_.build_frame(client, size, last_frame_);
}

void DesktopWindow::wait_for_frame(Client& client) {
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

void DesktopWindow::draw_frame(Client& client) {
  build_frame(client);
  GlRenderer::draw();
  glfwSwapBuffers(window_.get());
  input_.update_cursor();
}

void DesktopWindow::run(Client& client) {
  while (!closed_) {
    draw_frame(client);
    wait_for_frame(client);
  }
}

Result<void> DesktopWindow::screenshot(Client& client, const std::function<bool()>& ready,
                                       const std::string& path) {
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
