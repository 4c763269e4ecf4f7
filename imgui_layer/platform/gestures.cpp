#include "imgui_layer/platform/gestures.hpp"

#include <cmath>
#include <utility>

#include "imgui_layer/platform/turned.hpp"

namespace hopscope::ui {
namespace {

struct DragClaim {
  const ImGuiWindow* window = nullptr;
  Rect rect;
  Drags drags{};
};

std::vector<DragClaim> drag_claims;
Fingers frame_fingers;
const ImGuiWindow* touched_window = nullptr;
std::optional<ImVec2> touched_point;

// Later items lie on top.
Drags drags_at(const ImGuiWindow* window, ImVec2 point) {
  Drags drags = Drags::None;
  for (const DragClaim& claim : drag_claims) {
    if (claim.window == window && claim.rect.Contains(point)) drags = claim.drags;
  }
  return drags;
}

Gestures::MouseEvents click_at(ImVec2 point, MouseButton button) {
  return {MouseMove{point}, ButtonChange{button, true}, ButtonChange{button, false}, MouseMove{nowhere}};
}

}  // namespace

void claim_drags(Drags drags) {
  drag_claims.push_back({ImGui::GetCurrentWindowRead(), last_item_rect(), drags});
}

const Fingers& fingers() { return frame_fingers; }

bool is_under_finger(const Rect& rect) {
  return touched_point && touched_window == ImGui::GetCurrentWindowRead() &&
         Turned::on_screen(rect).Contains(*touched_point);
}

Gestures::Gestures() {
  drag_claims.clear();
  frame_fingers = {};
}

void Gestures::begin_frame(double now) {
  now_ = now;
  frame_fingers.pinch.reset();
  if (swipe_ && state_ != State::Swiping && !swipe_->coast(now)) swipe_.reset();
}

void Gestures::end_input() const {
  drag_claims.clear();
  touched_window = window_;
  touched_point = state_ == State::Undecided ? std::optional(start_) : std::nullopt;
}

void Gestures::note_mouse() { frame_fingers.have_pointer = false; }

std::optional<double> Gestures::next_frame() const {
  if (state_ == State::Undecided) return start_time_ + long_press_time;
  return swipe_ && state_ != State::Swiping ? std::optional(now_) : std::nullopt;
}

Gestures::MouseEvents Gestures::follow(const Touch& touch) {
  if (state_ == State::Pinching) return pinch(touch);
  if (touch.phase == Touch::Phase::Down) return begin(touch);
  if (state_ == State::Idle || touch.finger != first_.id) return {};
  if (touch.phase == Touch::Phase::Cancel) return end(true);
  MouseEvents events = move(touch.at);
  if (touch.phase == Touch::Phase::Up) {
    for (const auto& event : end(false)) events.push_back(event);
  }
  return events;
}

Gestures::MouseEvents Gestures::wait() {
  if (state_ != State::Undecided || now_ < start_time_ + long_press_time) return {};
  state_ = State::Holding;
  frame_fingers.long_press = true;
  return {MouseMove{first_.at}};
}

// A new finger takes over from any but one that drags, so a hand that rests on the screen blocks nothing.
Gestures::MouseEvents Gestures::begin(const Touch& touch) {
  if (state_ == State::Dragging) {
    if (drags_ != Drags::AnyAndPinches) return {};
    state_ = State::Pinching;
    second_ = {touch.finger, touch.at};
    return {};
  }
  const bool was_coasting = swipe_.has_value() && window_at(touch.at) == window_;
  swipe_.reset();
  frame_fingers = {.have_pointer = true};
  first_ = {touch.finger, touch.at};
  start_ = touch.at;
  start_time_ = now_;
  has_strayed_ = false;
  window_ = window_at(touch.at);
  drags_ = drags_at(window_, touch.at);
  if (was_coasting) {
    // It catches the list, and presses nothing.
    state_ = State::Swiping;
    swipe_.emplace(window_, touch.at.y, now_);
  } else if (drags_ >= Drags::Any) {
    state_ = State::Dragging;
    return {MouseMove{touch.at}, ButtonChange{.down = true}};
  } else {
    state_ = State::Undecided;
  }
  return {MouseMove{nowhere}};
}

Gestures::MouseEvents Gestures::move(ImVec2 to) {
  if (ImLengthSqr(to - std::exchange(first_.at, to)) == 0) return {};
  const ImVec2 way = to - start_;
  has_strayed_ |= std::hypot(way.x, way.y) > ImGui::GetIO().MouseDragThreshold;
  if (state_ == State::Undecided && has_strayed_) {
    if (drags_ == Drags::Sideways && std::abs(way.x) > std::abs(way.y)) {
      state_ = State::Dragging;
      return {MouseMove{start_}, ButtonChange{.down = true}, MouseMove{to}};
    }
    state_ = State::Swiping;
    swipe_.emplace(window_, start_.y, start_time_);
  }
  if (state_ == State::Swiping) swipe_->follow(to.y, now_);
  if (state_ == State::Holding || state_ == State::Dragging) return {MouseMove{to}};
  return {};
}

Gestures::MouseEvents Gestures::end(bool cancelled) {
  frame_fingers.long_press = false;
  switch (std::exchange(state_, State::Idle)) {
    case State::Undecided:
      if (!cancelled) return click_at(start_, MouseButton::Left);
      break;
    case State::Holding:
      if (!cancelled && !has_strayed_) return click_at(start_, MouseButton::Right);
      break;
    case State::Swiping: cancelled ? swipe_.reset() : swipe_->let_go(now_); break;
    case State::Dragging:
    case State::Pinching:
      if (cancelled) return {MouseMove{nowhere}, ButtonChange{.down = false}};
      return {ButtonChange{.down = false}, MouseMove{nowhere}};
    case State::Idle: break;
  }
  return {MouseMove{nowhere}};
}

// The mouse stays where it was, held down, until either finger lifts.
Gestures::MouseEvents Gestures::pinch(const Touch& touch) {
  if (touch.finger != first_.id && touch.finger != second_.id) return {};
  if (touch.phase != Touch::Phase::Move) return end(touch.phase == Touch::Phase::Cancel);
  const ImVec2 before = second_.at - first_.at;
  ImVec2& at = touch.finger == first_.id ? first_.at : second_.at;
  const ImVec2 shift = (touch.at - std::exchange(at, touch.at)) / 2;
  const ImVec2 after = second_.at - first_.at;
  if (ImLengthSqr(before) < 1 || ImLengthSqr(after) < 1) return {};
  Pinch& pinch = frame_fingers.pinch ? *frame_fingers.pinch : frame_fingers.pinch.emplace();
  pinch.zoom *= std::sqrt(ImLengthSqr(after) / ImLengthSqr(before));
  pinch.twist += std::atan2(before.x * after.y - before.y * after.x, ImDot(before, after));
  pinch.shift += shift;
  return {};
}

}  // namespace hopscope::ui
