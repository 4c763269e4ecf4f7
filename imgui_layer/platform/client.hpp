// What a window shows. The real window and the tests' driver both run a Client.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/platform/host.hpp"

namespace hopscope::ui {

// Keys come through `take` in keys.hpp, and the mouse through Dear ImGui.
struct Frame {
  double now = 0;  // Seconds since the window opened.
  ImVec2 size;     // In pixels.
  std::span<const std::string> dropped_files;
  std::optional<std::string> opened_link;  // See `OpenedLink` and `TypedMove` in input_queue.hpp.
  std::optional<std::string> typed_move;
};

class Client {
 public:
  virtual ~Client() = default;

  virtual void draw(const Frame& frame) = 0;

  // When to draw again if no input comes: never, or at a time on the frames' clock. A past time means at
  // once.
  [[nodiscard]] virtual std::optional<double> next_frame() const { return std::nullopt; }

  // The user asked to close the window. A client that refuses can call `Host::close` later.
  virtual bool may_close() { return true; }
};

// Lets a widget that is being drawn ask for another frame, for an animation or a delay of its own.
void want_frame_in(double seconds);

}  // namespace hopscope::ui
