// Input as plain events, dealt out to frames so that nothing quicker than a frame is lost or misplaced.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/platform/keys.hpp"

namespace hopscope::ui {

enum class MouseButton : std::uint8_t { Left, Right, Middle };

struct MouseMove {
  ImVec2 to;
};

struct ButtonChange {
  MouseButton button = MouseButton::Left;
  bool down = false;
};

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

struct Touch {
  // The system cancels a touch that it takes for itself, which must then do nothing.
  enum class Phase : std::uint8_t { Down, Move, Up, Cancel };

  int finger = 0;  // The same from Down to Up or Cancel.
  Phase phase = Phase::Down;
  ImVec2 at;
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

// Where the pointer is said to be once it has left the window.
inline const ImVec2 nowhere{-FLT_MAX, -FLT_MAX};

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
  FrameInput next_frame();

 private:
  // The first finger down acts as the mouse and its left button.
  void push_as_mouse(const Touch& touch);

  // Each adds the event to the frame, or says that it must wait for the next.
  static bool admit(const MouseMove& move, FrameInput& frame);
  static bool admit(const ButtonChange& change, FrameInput& frame);
  static bool admit(const WheelTurn& turn, FrameInput& frame);
  bool admit(const TypedText& text, FrameInput& frame) const;
  static bool admit(const DroppedFiles& files, FrameInput& frame);
  static bool admit(const FieldText& rewritten, FrameInput& frame);
  static bool admit(const OpenedLink& link, FrameInput& frame);
  static bool admit(const TypedMove& move, FrameInput& frame);
  static bool admit(const Touch& /*touch*/, FrameInput& /*frame*/) { return true; }
  bool admit(const ModsChange& change, FrameInput& frame);
  bool admit(const KeyPress& press, FrameInput& frame) const;

  std::deque<InputEvent> events_;
  Mods held_;
  std::optional<int> first_finger_;
  int paused_frames_ = 0;
  std::optional<Key> last_frames_key_;
};

}  // namespace hopscope::ui
