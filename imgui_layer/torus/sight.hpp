// What the torus should show of a move, and how to turn it for that.
#pragma once

#include <optional>
#include <vector>

#include "app/stepper/jump_path.hpp"
#include "imgui_layer/torus/surface.hpp"

namespace hopscope::ui {

struct Sight {
  app::Point focus;               // always in view
  std::vector<app::Point> chain;  // as many of these too as one side of the torus can show

  friend bool operator==(const Sight&, const Sight&) = default;
};

// The whole of a chain that is shown whole, and otherwise the hop that has been stepped to.
Sight sight_of(const std::optional<app::JumpPath>& path);

Pose pose_showing(const Sight& sight, Side near_side);

}  // namespace hopscope::ui
