// Controls that hold a value. Each returns whether the user changed it. A `name` is a landmark, and is not
// drawn.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

using Labels = std::span<const std::string_view>;

// One of a few, side by side. Each label is a landmark. Widths are as in `chosen_width`.
bool segmented(Labels labels, int& chosen, float width = 0);
inline bool segmented(std::initializer_list<std::string_view> labels, int& chosen, float width = 0) {
  return segmented(Labels(labels), chosen, width);
}
float segmented_width(Labels labels);

// The face of a list that drops down, showing `label`. Returns whether it was pressed.
bool drop_down(std::string_view name, std::string_view label, float width);

// One of many, from a list that drops down.
bool combo(std::string_view name, Labels labels, int& chosen, float width = 0);

bool toggle(std::string_view label, bool& on);
bool checkbox(std::string_view label, bool& on);

// A track with a knob. The caller shows the value.
bool slider(std::string_view name, float& value, float least, float most, float width = 0);
bool slider(std::string_view name, int& value, int least, int most, float width = 0);

}  // namespace hopscope::ui
