// The icons, which are glyphs of Material Icons.
#pragma once

#include <array>
#include <cstdint>

#include "imgui_layer/graphics/colour.hpp"

namespace hopscope::ui {

// clang-format off
enum class Icon : std::uint8_t {
  First, Last, Play, Pause, Stop, Close, Help, SoundOn, SoundOff, Plus,
  Minus, ChevronLeft, ChevronRight, ChevronUp, ChevronDown, Search, Check, Warning, Eye, EyeOff,
  Person, Computer, Flag, More, Enlarge, Shrink, Half, Bulb, Undo, Redo,
  Menu, Board, Moves, Choices, Tree, Path, Chart, Book, Pencil, Folder,
  Picture
};

// In the order of `Icon`. The browser build cuts the font down to the code points written here.
inline constexpr auto icon_glyphs = std::to_array<ImWchar>({
  0xE045, 0xE044, 0xE037, 0xE034, 0xE047, 0xE5CD, 0xE8FD, 0xE050, 0xE04F, 0xE145,
  0xE15B, 0xE5CB, 0xE5CC, 0xE5CE, 0xE5CF, 0xE8B6, 0xE5CA, 0xF083, 0xE8F4, 0xE8F5,
  0xE7FF, 0xE30A, 0xE16E, 0xE5D3, 0xF1CE, 0xF1CF, 0xE25D, 0xE90F, 0xE166, 0xE15A,
  0xE5D2, 0xE3EC, 0xE242, 0xE0B6, 0xE97A, 0xE922, 0xE6E1, 0xEA19, 0xE3C9, 0xE2C8,
  0xEB2F,
});
// clang-format on

// Draws the icon within a square that is `size` pixels wide.
void draw_icon(ImDrawList* list, Icon icon, ImVec2 centre, float size, Colour colour);

}  // namespace hopscope::ui
