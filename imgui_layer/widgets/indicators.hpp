// Things that show a state: icons, badges, gauges, and the sign that work is going on.
#pragma once

#include <string_view>

#include "imgui_layer/theme/icons.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

// An icon in the layout, as tall as a line of text.
void inline_icon(Icon icon, Tone tone = Tone::Muted);

void badge(std::string_view label, Tone tone = Tone::Muted);
ImVec2 badge_size(std::string_view label);
// A badge outside the layout, as in a list row. Returns where it was drawn.
Rect badge_at(ImVec2 left_middle, std::string_view label, Tone tone = Tone::Muted);

// A bar filled to `share`, from 0 to 1. `name` is its landmark.
void gauge(std::string_view name, float share, Tone tone = Tone::Accent, float width = full_width);

// Three dots that light in turn, and a label. It needs three frames a second, and none with reduced motion.
void working(std::string_view label);

}  // namespace hopscope::ui
