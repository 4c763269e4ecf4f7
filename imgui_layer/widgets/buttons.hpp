// Things to press: buttons, icon buttons, chips and list rows. Each is identified by its label unless it has
// an id.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "imgui_layer/theme/icons.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

// `Quiet` has no face until it is hovered.
enum class ButtonKind : std::uint8_t { Normal, Primary, Danger, Quiet };

struct ButtonOptions {
  ButtonKind kind = ButtonKind::Normal;
  std::optional<Icon> icon;
  bool finger = false;  // Tall enough to touch.
  bool enabled = true;
  float width = 0;  // See `chosen_width`.
};

bool button(std::string_view label, const ButtonOptions& options = {});
ImVec2 button_size(std::string_view label, const ButtonOptions& options = {});

struct IconButtonOptions {
  ButtonKind kind = ButtonKind::Quiet;
  bool finger = false;
  bool enabled = true;
  bool on = false;  // Shown pressed in, for a switch.
};

// A square button. `name` is its landmark and its tooltip.
bool icon_button(Icon icon, std::string_view name, const IconButtonOptions& options = {});

// A small switch for a filter; ticked while on. Returns whether it changed.
bool chip(std::string_view label, bool& on);

// A word in a line that can be clicked, underlined.
bool link(std::string_view label);

// The face of a control that has none at rest: tinted while it is hovered or `current`, and then perhaps
// ringed.
void highlight(const Press& press, bool current, bool ringed = false);

// An empty row as wide as the window. Fill its `rect` with `text_in` and the like; controls may lie on it.
// `name` is only its landmark.
Press list_row(int id, std::string_view name, bool selected = false, float height = row_height());

}  // namespace hopscope::ui
