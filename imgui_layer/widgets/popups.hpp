// What floats above the panels: tooltips, help, menus and dialogs. Menus and dialogs work by keyboard too.
#pragma once

#include <string_view>

#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

// Explains the last item once the pointer has rested on it, or at once while it is pressed. A
// finger has to be held on it.
void tooltip(std::string_view message);

// Shows a tooltip at the pointer now, for areas that decide for themselves.
void show_tooltip(std::string_view message);
// The same, but under a graph, which it would otherwise hide.
void show_tooltip_under(const Rect& graph, std::string_view message);

// A question mark that explains on hover, and keeps the explanation open on a click. `name` is its landmark.
void help_marker(std::string_view explanation, std::string_view name = "Help");

// A popup under the last item, which a click elsewhere or Escape closes:
//   if (const Popup popup{"Sort by", button("Sort")}) { menu_item(...); }
class Popup {
 public:
  Popup(std::string_view name, bool open_now);
  ~Popup();
  Popup(const Popup&) = delete;
  Popup& operator=(const Popup&) = delete;

  explicit operator bool() const { return shown_; }

 private:
  Id id_;
  bool shown_ = false;
};

// A popup as tall as the screen, at its left edge.
class Drawer {
 public:
  explicit Drawer(bool open_now);
  ~Drawer();
  Drawer(const Drawer&) = delete;
  Drawer& operator=(const Drawer&) = delete;

  explicit operator bool() const { return shown_; }

 private:
  bool shown_ = false;
};

// A menu in a menu bar or in another menu: `if (const Menu menu{"File"}) { ... }`. Its label is one of ours.
// On a touch screen it unfolds in place.
class Menu {
 public:
  explicit Menu(const char* label, bool enabled = true);
  ~Menu();
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  explicit operator bool() const { return shown_; }

 private:
  bool shown_ = false;
};

struct MenuItemOptions {
  std::string_view shortcut;
  bool checked = false;
  bool enabled = true;
};

bool menu_item(std::string_view label, const MenuItemOptions& options = {});

// A modal dialog, shown while `open` is set. Escape and its close button clear that, as may its content:
//   if (const Dialog dialog{"Keys", open}) { ... }
// So do Ctrl+S and Ctrl+Q in one of its fields, which then go on to the program.
// Construct it in every frame, open or not, and outside any menu.
class Dialog {
 public:
  Dialog(std::string_view title, bool& open, float width = px(size::dialog_width));
  ~Dialog();
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;

  explicit operator bool() const { return shown_; }

 private:
  Id id_;
  bool& open_;
  bool shown_ = false;
};

}  // namespace hopscope::ui
