// Turns part of a window through 180°, to face the player at the far side of the table.
#pragma once

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

// While it lives, whatever the current window draws in `region` is upside down, and the pointer is mirrored
// to match, so that its buttons work. Child windows are not turned, and turns do not nest.
class Turned {
 public:
  explicit Turned(const Rect& region, bool active = true);
  ~Turned();
  Turned(const Turned&) = delete;
  Turned& operator=(const Turned&) = delete;

  static bool is_active();
  // Where something that is being drawn now will be seen.
  static ImVec2 on_screen(ImVec2 point);
  static Rect on_screen(const Rect& rect);

 private:
  [[nodiscard]] ImVec2 mirrored(ImVec2 point) const { return twice_centre_ - point; }
  [[nodiscard]] Rect mirrored(const Rect& rect) const { return {mirrored(rect.Max), mirrored(rect.Min)}; }
  void mirror_pointer() const;

  ImDrawList* list_;
  ImVec2 twice_centre_;
  int first_vertex_;
  unsigned first_index_;
};

}  // namespace hopscope::ui
