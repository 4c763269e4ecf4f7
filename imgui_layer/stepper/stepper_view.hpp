// The Jump path panel, its keys, and the export of a diagram.
#pragma once

#include "app/stepper/stepper.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

inline constexpr std::string_view jump_path_panel = "jump_path";

struct StepperDeps {
  app::Stepper& stepper;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  app::Notices& notices;
  app::Files& files;
  std::function<app::Scene()> scene;  // the board as it looks now
};

std::unique_ptr<View> make_stepper_view(const StepperDeps& deps);

}  // namespace hopscope::ui
