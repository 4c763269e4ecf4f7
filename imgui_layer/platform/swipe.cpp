#include "imgui_layer/platform/swipe.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace hopscope::ui {
namespace {

// In seconds: how much of the finger's way gives its speed, and how soon two thirds of that are lost.
constexpr double trail_time = 0.1;
constexpr float coasting_time = 0.33F;
// In drag thresholds a second.
constexpr float least_speed = 4;
constexpr float most_speed = 600;

// The window and those that it lies in, from the inside out.
std::vector<ImGuiWindow*> scrolling_windows(ImGuiWindow* window) {
  std::vector<ImGuiWindow*> windows;
  for (; window != nullptr && window->Active; window = window->ParentWindow) {
    if ((window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) windows.push_back(window);
    if ((window->Flags & ImGuiWindowFlags_ChildWindow) == 0) break;
  }
  return windows;
}

}  // namespace

ImGuiWindow* window_at(ImVec2 point) {
  const ImGuiContext& context = *GImGui;
  for (int i = context.Windows.Size - 1; i >= 0; --i) {
    ImGuiWindow* const window = context.Windows[i];
    if (!window->Active || window->Hidden || (window->Flags & ImGuiWindowFlags_NoMouseInputs) != 0 ||
        !window->OuterRectClipped.Contains(point))
      continue;
    const bool is_shut_out =
        !context.OpenPopupStack.empty() && context.OpenPopupStack.back().Window != window->RootWindow;
    return is_shut_out ? nullptr : window;
  }
  return nullptr;
}

void Swipe::follow(float y, double now) {
  scroll_by(trail_.back().y - y);
  trail_.push_back({now, y});
  while (trail_.size() > 2 && trail_.front().time < now - trail_time) trail_.pop_front();
}

void Swipe::let_go(double now) {
  time_ = now;
  const auto seconds = static_cast<float>(now - trail_.front().time);
  if (seconds <= 0 || now - trail_.back().time > trail_time) return;
  const float limit = most_speed * ImGui::GetIO().MouseDragThreshold;
  speed_ = std::clamp((trail_.front().y - trail_.back().y) / seconds, -limit, limit);
}

bool Swipe::coast(double now) {
  const float kept = std::exp(static_cast<float>(time_ - now) / coasting_time);
  const float distance = speed_ * coasting_time * (1 - kept);
  time_ = now;
  speed_ *= kept;
  return scroll_by(distance) && std::abs(speed_) > least_speed * ImGui::GetIO().MouseDragThreshold;
}

bool Swipe::scroll_by(float distance) {
  float pixels = std::trunc(remainder_ + distance);
  remainder_ += distance - pixels;
  std::vector<ImGuiWindow*> windows = scrolling_windows(window_);
  // A list's toolbar is the first thing to leave, and the last to come back.
  if (pixels > 0) std::ranges::reverse(windows);
  for (ImGuiWindow* window : windows) {
    const float scroll = std::clamp(window->Scroll.y + pixels, 0.0F, window->ScrollMax.y);
    pixels -= scroll - window->Scroll.y;
    window->Scroll.y = scroll;
  }
  return std::abs(pixels) < 1;
}

}  // namespace hopscope::ui
