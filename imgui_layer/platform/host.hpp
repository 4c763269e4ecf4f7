// What a window offers to the client that it shows: the desktop's window, the browser's page, or the tests'
// driver. The clipboard is Dear ImGui's: `GetClipboardText`, `SetClipboardText`.
#pragma once

#include <optional>
#include <string>

namespace hopscope::ui {

// Widths in pixels, from each edge of the window.
struct Insets {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
};

// One exists at a time.
class Host {
 public:
  Host() { current_host = this; }
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() { current_host = nullptr; }

  static Host& current() { return *current_host; }

  // Asks for a frame. This alone may be called from any thread.
  virtual void wake() = 0;
  virtual void set_title(const std::string& title) = 0;
  // Ends the main loop after this frame, without asking the client.
  virtual void close() = 0;
  // A page is closed by its browser, and so offers no Quit.
  [[nodiscard]] virtual bool can_close() const { return true; }

  // Has a screen reader say the text.
  virtual void announce(const std::string& /*text*/) {}
  // While it is on, the screen does not dim or lock. Setting the same again costs nothing.
  virtual void keep_awake(bool /*on*/) {}

  // Whether the screen is worked by finger rather than by mouse.
  [[nodiscard]] virtual bool is_touch() const { return false; }
  // What notches, round corners and the system's bars cover.
  [[nodiscard]] virtual Insets safe_area_insets() const { return {}; }
  // The address of the page, without a fragment. A desktop window has none.
  [[nodiscard]] virtual std::optional<std::string> site_address() const { return std::nullopt; }

 private:
  static inline Host* current_host = nullptr;
};

}  // namespace hopscope::ui
