// The desktop's window: GLFW, an OpenGL 3.3 context, and a main loop that draws nothing while nothing
// changes.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "imgui_layer/desktop/glfw_input.hpp"
#include "imgui_layer/desktop/glfw_window.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/window/gl_renderer.hpp"
#include "imgui_layer/window/gui.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ui {

class DesktopWindow final : public Host {
 public:
  // Fails with a plain sentence where there is no display, or no OpenGL 3.3.
  static Result<std::unique_ptr<DesktopWindow>> open(const WindowOptions& options);

  ~DesktopWindow() override;
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;

  // Runs the client until the window is closed.
  void run(Client& client);

  // Runs the client until `ready` holds and the layout has settled, and writes that frame as a PNG.
  Result<void> screenshot(Client& client, const std::function<bool()>& ready, const std::string& path);

  void wake() override;
  void set_title(const std::string& title) override;
  void close() override { closed_ = true; }
  void set_full_screen(bool on) override;
  [[nodiscard]] bool is_full_screen() const override { return windowed_.has_value(); }

 private:
  DesktopWindow(GlfwWindow window, std::optional<ImVec2> picture_size);

  void build_frame(Client& client);
  void draw_frame(Client& client);
  void wait_for_frame(Client& client);

  GlfwWindow window_;
  std::optional<ImVec2> picture_size_;
  GlRenderer renderer_;
  Gui gui_;
  GlfwInput input_;
  std::string title_;
  std::optional<Rect> windowed_;  // where the window was before it filled the screen
  double last_frame_ = 0;
  std::atomic<bool> woken_ = false;
  bool closed_ = false;
};

}  // namespace hopscope::ui
