// What a window offers to the client that it shows: the desktop's window, the browser's page, or the tests'
// driver. The clipboard is Dear ImGui's: `GetClipboardText`, `SetClipboardText`.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/platform/keys.hpp"

namespace hopscope::ui {

// Widths in pixels, from each edge of the window.
struct Insets {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
};

// The text field that has the keyboard.
struct ActiveField {
  std::string name;
  FieldText content;
  Rect rect;
  bool has_lines = false;
  bool is_prose = false;  // Notation must not be corrected or capitalised.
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
  // Asks for the whole screen, or gives it back. A browser answers later, may refuse, and takes the screen
  // back by itself on Escape.
  virtual void set_full_screen(bool /*on*/) {}
  [[nodiscard]] virtual bool is_full_screen() const { return false; }

  // Whether the screen is worked by finger rather than by mouse.
  [[nodiscard]] virtual bool is_touch() const { return false; }
  // What notches, round corners and the system's bars cover.
  [[nodiscard]] virtual Insets safe_area_insets() const { return {}; }
  // The address of the page, without a fragment. A desktop window has none.
  [[nodiscard]] virtual std::optional<std::string> site_address() const { return std::nullopt; }

  // Called in each frame in which a field has the keyboard, for an on-screen one. That answers with
  // `FieldText`.
  virtual void show_keyboard(const ActiveField& /*field*/) {}
  // Returns whether the clipboard has to be waited for. It then comes with a press of Ctrl+V.
  virtual bool ask_to_paste() { return false; }

  // A page sees no folders. Files come to it through `upload`, and one that it writes in "/" is downloaded.
  [[nodiscard]] virtual bool has_folders() const { return true; }
  // Shows the browser's own picker. `chosen` gets the file's path, unless the picker is cancelled.
  virtual void upload(const std::vector<std::string>& /*extensions*/,
                      const std::function<void(std::string)>& /*chosen*/) {}

 private:
  static inline Host* current_host = nullptr;
};

}  // namespace hopscope::ui
