#include "imgui_layer/desktop/display_scale.hpp"

#include <algorithm>
#include <cmath>

namespace hopscope::ui {
namespace {

// How many times a landscape `unit` fits into `area`, whichever way up that is.
float times_over(ImVec2 area, ImVec2 unit) {
  return std::min(std::max(area.x, area.y) / unit.x, std::min(area.x, area.y) / unit.y);
}

}  // namespace

ImVec2 suitable_window_pixels(const Monitor& monitor) {
  const ImVec2 roomy{1600, 900};
  const ImVec2 panel_and_title_bar{16, 80};
  return ImMin(roomy * display_scale(monitor.scale, monitor.pixels, monitor.pixels),
               monitor.work_area.value_or(monitor.pixels - panel_and_title_bar * monitor.scale));
}

ImVec2 window_units(const Monitor& monitor, std::optional<ImVec2> pixels) {
  return snapped(pixels.value_or(suitable_window_pixels(monitor)) / monitor.pixels_a_unit);
}

float display_scale(float reported, ImVec2 monitor, ImVec2 window) {
  const ImVec2 full_hd{1920, 1080};
  const ImVec2 smallest_layout{1024, 640};
  // A 1440p monitor is an ordinary desktop one, whose owner wants the room.
  const float by_pixels = std::max(times_over(monitor, full_hd), times_over(window, full_hd));
  const float guessed = by_pixels >= 1.5F ? by_pixels : 1;
  const float wanted = std::min(reported > 1 ? reported : guessed, times_over(window, smallest_layout));
  return std::max(1.0F, std::floor(wanted * 4) / 4);
}

}  // namespace hopscope::ui
