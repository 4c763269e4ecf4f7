// Tells taps, swipes, long presses, drags and pinches apart. Widgets know only the mouse, so a tap is a
// click, a drag is a drag, and a long press hovers while it lasts and ends in a right click.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "imgui_layer/platform/pointer.hpp"
#include "imgui_layer/platform/swipe.hpp"

namespace hopscope::ui {

// Which movements of a finger are an item's own. Any other scrolls.
enum class Drags : std::uint8_t { None, Sideways, Any, AnyAndPinches };

// Claims them for the last item, in each frame in which it is drawn.
void claim_drags(Drags drags);

// What two fingers have done since the last frame.
struct Pinch {
  float zoom = 1;
  float twist = 0;  // clockwise, in radians
  ImVec2 shift;
};

struct Fingers {
  bool have_pointer = false;  // as opposed to a mouse
  bool long_press = false;
  std::optional<Pinch> pinch;
};

// For the frame being drawn.
const Fingers& fingers();

// Whether a finger has come down on this part of the current window, and has not yet moved or been held.
bool is_under_finger(const Rect& rect);

class Gestures {
 public:
  using MouseEvents = std::vector<std::variant<MouseMove, ButtonChange>>;

  static constexpr double long_press_time = 0.5;

  Gestures();

  // A frame calls `begin_frame`, then `follow` for each touch and `wait` if there was none, then `end_input`.
  void begin_frame(double now);
  MouseEvents follow(const Touch& touch);
  MouseEvents wait();
  void end_input() const;
  static void note_mouse();

  // When a frame is due although no finger moves.
  [[nodiscard]] std::optional<double> next_frame() const;

 private:
  enum class State : std::uint8_t { Idle, Undecided, Swiping, Holding, Dragging, Pinching };

  struct Finger {
    int id = 0;
    ImVec2 at;
  };

  MouseEvents begin(const Touch& touch);
  MouseEvents move(ImVec2 to);
  MouseEvents end(bool cancelled);
  MouseEvents pinch(const Touch& touch);

  State state_ = State::Idle;
  Finger first_;
  Finger second_;
  ImVec2 start_;
  ImGuiWindow* window_ = nullptr;
  Drags drags_ = Drags::None;
  bool has_strayed_ = false;
  double now_ = 0;
  double start_time_ = 0;
  std::optional<Swipe> swipe_;  // It outlives its finger while it coasts.
};

}  // namespace hopscope::ui
