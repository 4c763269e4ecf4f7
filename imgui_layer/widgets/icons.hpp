// Small line drawings, sharp at any scale.
#pragma once

#include <cstdint>

#include "imgui_layer/platform/geometry.hpp"
#include "imgui_layer/theme/palette.hpp"

namespace hopscope::ui {

// clang-format off
enum class Icon : std::uint8_t {
  First, Last, Play, Pause, Stop, Close, Help, SoundOn, SoundOff, Plus, Minus,
  ChevronLeft, ChevronRight, ChevronUp, ChevronDown, Search, Check, Warning, Eye, EyeOff, Person, Computer, Flag,
  More, Enlarge, Shrink, Half, Bulb, Undo, Redo
};
// clang-format on

// Draws the icon within a square that is `size` pixels wide.
void draw_icon(ImDrawList* list, Icon icon, ImVec2 centre, float size, Colour colour);

}  // namespace hopscope::ui
