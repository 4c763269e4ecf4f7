// How large to make the window, and to draw the interface, on a given monitor.
#pragma once

#include <optional>

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

struct Monitor {
  ImVec2 pixels{1920, 1080};
  std::optional<ImVec2> work_area;  // In pixels, less the desktop's panels. Wayland does not tell.
  float scale = 1;
  float pixels_a_unit = 1;  // Wayland sizes windows in units of several pixels, and X11 in pixels.
};

// Roomy, but within the monitor.
ImVec2 suitable_window_pixels(const Monitor& monitor);

// The size to ask the desktop for, to get so many pixels or else a suitable window.
ImVec2 window_units(const Monitor& monitor, std::optional<ImVec2> pixels);

// The monitor's own scale; or, as many 4K monitors report 1, a scale from the pixels that there are. It is
// held down to what leaves the window room for the smallest layout, and moves in quarters.
float display_scale(float reported, ImVec2 monitor, ImVec2 window);

}  // namespace hopscope::ui
