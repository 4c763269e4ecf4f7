// The look of the frame being drawn: its colours, its scale, and the named sizes and durations.
#pragma once

#include "imgui_layer/theme/palette.hpp"

namespace hopscope::ui {

// Lengths at scale 1. Pass them through `px`.
namespace size {
inline constexpr float hairline = 1;
inline constexpr float stroke = 1.6F;
inline constexpr float leading = 3;  // Between the lines of a paragraph.
inline constexpr float tight_gap = 4;
inline constexpr float gap = 8;
inline constexpr float padding = 12;
inline constexpr float wide_gap = 20;
inline constexpr float rounding = 5;
inline constexpr float panel_rounding = 8;
inline constexpr float row = 24;
inline constexpr float control = 27;
inline constexpr float finger = 44;
inline constexpr float seat = 52;
inline constexpr float board_border = 4;
inline constexpr float tag_text = 14;
inline constexpr float icon = 16;
inline constexpr float badge = 19;
inline constexpr float gauge = 8;
inline constexpr float scrollbar = 11;
inline constexpr float indent = 16;
inline constexpr float drag_threshold = 5;
inline constexpr float finger_drag_threshold = 10;
inline constexpr float field_width = 160;
inline constexpr float tooltip_width = 320;
inline constexpr float dialog_width = 420;
}  // namespace size

// In seconds.
namespace duration {
inline constexpr double tooltip_delay = 0.45;
inline constexpr double working_step = 0.3;
}  // namespace duration

// What the user has chosen.
struct Appearance {
  Shade shade = Shade::Dark;
  float zoom = 1;  // On top of the display's own scale.
  bool reduced_motion = false;
  bool for_a_room = false;  // It is read from afar, so everything grows with the window.

  bool operator==(const Appearance&) const = default;
};

// Takes effect from the next frame. Setting the same again costs nothing.
void set_appearance(const Appearance& appearance);
const Appearance& appearance();

const Palette& colours();
Shade current_shade();
float ui_scale();

// A length at scale 1 as whole pixels, and never less than one if it was positive.
float px(float length);
ImVec2 px(float x, float y);

// Whether the screen is worked by finger.
bool for_touch();

// `px` for a side of something to press, which on a touch screen is at least a finger.
float target(float length);
inline float row_height() { return target(size::row); }
inline float control_height() { return target(size::control); }

// Sets what `colours`, `px` and `for_touch` answer. Called between frames.
void adopt_theme(Shade shade, float scale, bool touch = false);

}  // namespace hopscope::ui
