#include "imgui_layer/widgets/landmarks.hpp"

#include <vector>

#include "imgui_layer/platform/turned.hpp"

namespace hopscope::ui {
namespace {

bool landmarks_on = false;
std::vector<Landmark> frame_landmarks;

void add_landmark(std::string_view name, Rect rect, bool control, bool selected) {
  if (!landmarks_on) return;
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  const Rect whole = rect;
  rect.ClipWithFull(window.ClipRect);
  if (window.Hidden || rect.GetWidth() <= 0 || rect.GetHeight() <= 0) return;
  frame_landmarks.push_back({.name = std::string(name),
                             .rect = Turned::on_screen(rect),
                             .whole = Turned::on_screen(whole),
                             .control = control,
                             .enabled = (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0,
                             .selected = selected});
}

}  // namespace

void record_landmarks(bool on) { landmarks_on = on; }

bool recording_landmarks() { return landmarks_on; }

void landmark(std::string_view name, const Rect& rect) { add_landmark(name, rect, false, false); }

void control_landmark(std::string_view name, const Rect& rect, bool selected) {
  add_landmark(name, rect, true, selected);
}

std::span<const Landmark> landmarks() { return frame_landmarks; }

const Landmark* find_landmark(std::string_view name) {
  const Landmark* found = nullptr;
  for (const Landmark& mark : frame_landmarks)
    if (mark.name == name && (found == nullptr || mark.control || !found->control)) found = &mark;
  return found;
}

void forget_landmarks() { frame_landmarks.clear(); }

}  // namespace hopscope::ui
