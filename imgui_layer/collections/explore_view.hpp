// Exploring collections in the window: the panel, its menu item and keys, and the picker that adds a file.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::app {
class Exploration;
class Files;
class Study;
}  // namespace hopscope::app

namespace hopscope::ui {

struct ExploreDeps {
  app::Exploration& exploration;
  app::Study& study;
  app::BoardState& board;
  app::MoveEntry& entry;
  const app::Preferences& preferences;
  const app::Files& files;
  app::Navigation& navigation;
  ViewHost& shell;
};

std::unique_ptr<View> make_explore_view(const ExploreDeps& deps);

}  // namespace hopscope::ui
