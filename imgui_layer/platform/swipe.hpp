// Scrolls what lies under a finger, and lets it coast on once the finger has lifted.
#pragma once

#include <deque>

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

// The window that was on top at this point in the last frame. There is none where a popup shuts it out.
ImGuiWindow* window_at(ImVec2 point);

class Swipe {
 public:
  Swipe(ImGuiWindow* window, float y, double now) : window_(window), trail_{{now, y}}, time_(now) {}

  void follow(float y, double now);
  void let_go(double now);
  // Returns whether it is still moving.
  bool coast(double now);

 private:
  struct Sample {
    double time = 0;
    float y = 0;
  };

  // Returns whether there was room to.
  bool scroll_by(float distance);

  ImGuiWindow* window_;
  std::deque<Sample> trail_;
  double time_;
  float speed_ = 0;      // in pixels a second
  float remainder_ = 0;  // windows scroll by whole pixels
};

}  // namespace hopscope::ui
