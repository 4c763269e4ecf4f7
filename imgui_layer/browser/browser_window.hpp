// The browser's window: a WebGL 2 canvas, whose page asks for each frame.
#pragma once

#include <atomic>

#include "imgui_layer/browser/page.hpp"
#include "imgui_layer/window/gl_renderer.hpp"
#include "imgui_layer/window/gui.hpp"

namespace hopscope::ui {

// The canvas as it is now. Lengths are in the device's pixels.
struct Screen {
  float width = 0;
  float height = 0;
  float ratio = 1;  // Device pixels to a CSS pixel.
  bool touch = false;
  Insets insets;
};

// It lasts as long as the page.
class BrowserWindow final : public Host {
 public:
  explicit BrowserWindow(Page& page);

  void set_screen(const Screen& screen) { screen_ = screen; }
  void push(InputEvent event) { gui_.input().push(std::move(event)); }
  void paste(std::string text);
  void finish_upload(std::string path);

  // Draws a frame, and returns the time at which the next is due: infinity if all is at rest.
  double draw_frame(Client& client, double now);
  // Lets the waiting input take effect, without drawing. A browser shows its keyboard and its picker, and
  // lends its clipboard, only while it is handling a gesture.
  void catch_up(Client& client, double now);

  void lose_context();
  void restore_context();

  void wake() override;
  void set_title(const std::string& title) override { page_.call("setTitle", title); }
  void close() override {}
  [[nodiscard]] bool can_close() const override { return false; }
  void announce(const std::string& text) override { page_.call("announce", text); }
  void keep_awake(bool on) override;
  void set_full_screen(bool on) override;
  [[nodiscard]] bool is_full_screen() const override { return page_.call<bool>("isFullScreen"); }
  [[nodiscard]] bool is_touch() const override { return screen_.touch; }
  [[nodiscard]] Insets safe_area_insets() const override { return screen_.insets; }
  [[nodiscard]] std::optional<std::string> site_address() const override;
  void show_keyboard(const ActiveField& field) override { field_ = field; }
  bool ask_to_paste() override;
  [[nodiscard]] bool has_folders() const override { return false; }
  void upload(const std::vector<std::string>& extensions,
              const std::function<void(std::string)>& chosen) override;

 private:
  void build_frame(Client& client, double now);
  void tell_page() const;

  Page& page_;
  GlRenderer renderer_;
  Gui gui_{renderer_};
  Screen screen_;
  std::string clipboard_;
  std::optional<ActiveField> field_;
  std::function<void(std::string)> uploaded_;
  std::atomic<bool> woken_ = false;
  bool has_context_ = true;
  bool awake_ = false;
  bool wants_full_screen_ = false;
};

}  // namespace hopscope::ui
