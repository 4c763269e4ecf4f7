// What a mouse and a finger do, as plain events.
#pragma once

#include <cstdint>

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

enum class MouseButton : std::uint8_t { Left, Right, Middle };

struct MouseMove {
  ImVec2 to;
};

struct ButtonChange {
  MouseButton button = MouseButton::Left;
  bool down = false;
};

struct Touch {
  // The system cancels a touch that it takes for itself, which must then do nothing.
  enum class Phase : std::uint8_t { Down, Move, Up, Cancel };

  int finger = 0;  // The same from Down to Up or Cancel.
  Phase phase = Phase::Down;
  ImVec2 at;
};

// Where the pointer is said to be once it has left the window.
inline const ImVec2 nowhere{-FLT_MAX, -FLT_MAX};

}  // namespace hopscope::ui
