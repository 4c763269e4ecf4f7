// Input as plain events, dealt out to frames so that nothing quicker than a frame is lost or misplaced.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/platform/gestures.hpp"
#include "imgui_layer/platform/keys.hpp"

namespace hopscope::ui {

struct WheelTurn {
  ImVec2 steps;  // Positive y scrolls up.
};

// The modifiers now held, for clicks and wheel turns. A key press carries its own.
struct ModsChange {
  Mods held;
};

struct TypedText {
  std::string utf8;
};

struct DroppedFiles {
  std::vector<std::string> paths;
};

// The part of a link after its `#`, still percent-encoded.
struct OpenedLink {
  std::string fragment;
};

// A move that was written outside the window, in the page's field for screen readers.
struct TypedMove {
  std::string text;
};

using InputEvent = std::variant<MouseMove, ButtonChange, WheelTurn, Touch, ModsChange, KeyPress, TypedText,
                                DroppedFiles, FieldText, OpenedLink, TypedMove>;

// One frame's share of the events.
struct FrameInput {
  std::optional<ImVec2> pointer;
  std::optional<ButtonChange> button;
  std::optional<ImVec2> wheel;
  std::optional<KeyPress> key;
  Mods mods;
  std::string text;
  std::optional<FieldText> rewritten;
  std::vector<std::string> dropped;
  std::optional<std::string> link;
  std::optional<std::string> move;
};

class InputQueue {
 public:
  void push(InputEvent event);
  void put_back(KeyPress press) { events_.emplace_front(press); }
  // Deals out no key or text for this many frames.
  void pause(int frames) { paused_frames_ = frames; }
  [[nodiscard]] bool empty() const { return events_.empty(); }

  // Removes as many events as one frame can show without confusing their order or their place.
  FrameInput next_frame(double now);
  // When a gesture needs a frame, though no event comes.
  [[nodiscard]] std::optional<double> next_due() const { return gestures_.next_frame(); }

 private:
  void put_first(const Gestures::MouseEvents& events);

  // Each adds the event to the frame, or says that it must wait for the next.
  static bool admit(const MouseMove& move, FrameInput& frame);
  static bool admit(const ButtonChange& change, FrameInput& frame);
  static bool admit(const WheelTurn& turn, FrameInput& frame);
  bool admit(const TypedText& text, FrameInput& frame) const;
  static bool admit(const DroppedFiles& files, FrameInput& frame);
  static bool admit(const FieldText& rewritten, FrameInput& frame);
  static bool admit(const OpenedLink& link, FrameInput& frame);
  static bool admit(const TypedMove& move, FrameInput& frame);
  bool admit(const Touch& touch, const FrameInput& frame);
  bool admit(const ModsChange& change, FrameInput& frame);
  bool admit(const KeyPress& press, FrameInput& frame) const;

  std::deque<InputEvent> events_;
  Mods held_;
  Gestures gestures_;
  Gestures::MouseEvents from_touch_;  // what the touch just admitted comes to
  int paused_frames_ = 0;
  std::optional<Key> last_frames_key_;
};

}  // namespace hopscope::ui
