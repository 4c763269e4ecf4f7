// Outside engines in the window: their console, their options, and the question of an engine's command.
#pragma once

#include "app/engines/engines.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct EnginesDeps {
  app::Engines& engines;
  app::BoardState& board;
  app::Preferences& preferences;
  app::Notices& notices;
  ViewHost& shell;
  std::function<bool()> shows_thinking;
};

std::unique_ptr<View> make_engines_view(const EnginesDeps& deps);

}  // namespace hopscope::ui
