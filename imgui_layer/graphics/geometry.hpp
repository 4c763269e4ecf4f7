// Dear ImGui with its point arithmetic, and rectangles in the window's pixels.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

namespace hopscope::ui {

using Rect = ImRect;

inline Rect centred(ImVec2 centre, ImVec2 size) { return {centre - size / 2, centre + size / 2}; }

inline Rect inset(const Rect& rect, float margin) {
  return {rect.Min + ImVec2{margin, margin}, rect.Max - ImVec2{margin, margin}};
}

// Each cuts a strip off one side of `room`, and a gap after it.
inline Rect cut_left(Rect& room, float width, float gap = 0) {
  const Rect strip{room.Min, {room.Min.x + width, room.Max.y}};
  room.Min.x = strip.Max.x + gap;
  return strip;
}

inline Rect cut_right(Rect& room, float width, float gap = 0) {
  const Rect strip{{room.Max.x - width, room.Min.y}, room.Max};
  room.Max.x = strip.Min.x - gap;
  return strip;
}

inline Rect cut_top(Rect& room, float height, float gap = 0) {
  const Rect strip{room.Min, {room.Max.x, room.Min.y + height}};
  room.Min.y = strip.Max.y + gap;
  return strip;
}

inline Rect cut_bottom(Rect& room, float height, float gap = 0) {
  const Rect strip{{room.Min.x, room.Max.y - height}, room.Max};
  room.Max.y = strip.Min.y - gap;
  return strip;
}

// The nearest whole pixel, on which text and pictures are sharp.
inline ImVec2 snapped(ImVec2 point) { return {floorf(point.x + 0.5F), floorf(point.y + 0.5F)}; }

inline Rect last_item_rect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

}  // namespace hopscope::ui
