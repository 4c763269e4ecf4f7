#include "imgui_layer/platform/input_queue.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hopscope::ui {
namespace {

// Whether the frame already does something whose meaning depends on the pointer, the focus or the modifiers.
bool acts(const FrameInput& frame) {
  return frame.button || frame.wheel || frame.key || !frame.text.empty() || frame.rewritten;
}

}  // namespace

void InputQueue::put_first(const Gestures::MouseEvents& events) {
  for (const auto& event : std::views::reverse(events))
    std::visit([this](const auto& each) { events_.emplace_front(each); }, event);
}

void InputQueue::push(InputEvent event) {
  if (std::holds_alternative<MouseMove>(event)) Gestures::note_mouse();
  // Repeats that outrun the frames would go on acting after the key is let go.
  if (const auto* press = std::get_if<KeyPress>(&event); press != nullptr && press->repeat) {
    const auto same = [press](const InputEvent& waiting) {
      const auto* other = std::get_if<KeyPress>(&waiting);
      return other != nullptr && *other == *press;
    };
    if (std::ranges::any_of(events_, same)) return;
  }
  events_.push_back(std::move(event));
}

FrameInput InputQueue::next_frame(double now) {
  gestures_.begin_frame(now);
  // A finger that lifted during a slow frame has not been held.
  if (events_.empty()) put_first(gestures_.wait());
  FrameInput frame{.mods = held_};
  const auto admitted = [&](const auto& event) { return admit(event, frame); };
  while (!events_.empty() && std::visit(admitted, events_.front())) {
    events_.pop_front();
    put_first(std::exchange(from_touch_, {}));
  }
  gestures_.end_input();
  paused_frames_ = std::max(0, paused_frames_ - 1);
  last_frames_key_ = frame.key ? std::optional{frame.key->key} : std::nullopt;
  return frame;
}

bool InputQueue::admit(const MouseMove& move, FrameInput& frame) {
  if (acts(frame)) return false;
  frame.pointer = move.to;
  return true;
}

bool InputQueue::admit(const ButtonChange& change, FrameInput& frame) {
  // The pointer arrives a frame ahead of its press or release, as widgets expect to be hovered first.
  if (acts(frame) || frame.pointer) return false;
  frame.button = change;
  return true;
}

bool InputQueue::admit(const Touch& touch, const FrameInput& frame) {
  if (acts(frame)) return false;
  from_touch_ = gestures_.follow(touch);
  return true;
}

bool InputQueue::admit(const WheelTurn& turn, FrameInput& frame) {
  if (acts(frame) && !frame.wheel) return false;
  frame.wheel = frame.wheel.value_or(ImVec2{}) + turn.steps;
  return true;
}

bool InputQueue::admit(const TypedText& text, FrameInput& frame) const {
  // A key shares its frame only with the character that it types.
  const bool is_later = frame.key && (!frame.text.empty() || frame.key->mods.ctrl);
  if (frame.button || frame.wheel || is_later || paused_frames_ > 0) return false;
  frame.text += text.utf8;
  return true;
}

bool InputQueue::admit(const DroppedFiles& files, FrameInput& frame) {
  frame.dropped.insert(frame.dropped.end(), files.paths.begin(), files.paths.end());
  return true;
}

bool InputQueue::admit(const FieldText& rewritten, FrameInput& frame) {
  if (acts(frame)) return false;
  frame.rewritten = rewritten;
  return true;
}

bool InputQueue::admit(const OpenedLink& link, FrameInput& frame) {
  if (frame.link) return false;
  frame.link = link.fragment;
  return true;
}

bool InputQueue::admit(const TypedMove& move, FrameInput& frame) {
  if (frame.move) return false;
  frame.move = move.text;
  return true;
}

bool InputQueue::admit(const ModsChange& change, FrameInput& frame) {
  if (acts(frame)) return false;
  frame.mods = held_ = change.held;
  return true;
}

bool InputQueue::admit(const KeyPress& press, FrameInput& frame) const {
  // Dear ImGui must see a key up for a frame before it counts a second press.
  if (acts(frame) || press.key == last_frames_key_ || paused_frames_ > 0) return false;
  frame.key = press;
  frame.mods = press.mods;
  return true;
}

}  // namespace hopscope::ui
