// Where each label and text was drawn in a frame. Tests find things by it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

struct Landmark {
  std::string name;
  Rect rect;             // The part that can be seen, on the screen.
  Rect whole;            // With the part that is clipped.
  bool control = false;  // It takes clicks, as opposed to being text or an area.
  bool enabled = true;
  bool selected = false;  // Switched on, ticked or chosen.
};

// They are off at first, and then cost one test of a flag.
void record_landmarks(bool on);
bool recording_landmarks();

// Names a text or an area of the current window. What is wholly clipped is left out.
void landmark(std::string_view name, const Rect& rect);
void control_landmark(std::string_view name, const Rect& rect, bool selected = false);

// Those of this frame so far, in drawing order; between frames, those of the last.
std::span<const Landmark> landmarks();

// The last one drawn with that name, as popups come after what they cover. A control beats a text.
const Landmark* find_landmark(std::string_view name);

void forget_landmarks();

}  // namespace hopscope::ui
