// Learn mode's part of the window, and the links that lead into it from the other modes.
#pragma once

#include "app/learn/learn.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct LearnDeps {
  app::Learn& learn;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  app::Notices& notices;
  app::Files& files;
  app::Navigation& navigation;
  ViewHost& shell;
  std::function<void(app::Exhibit)> show_exhibit;
};

std::unique_ptr<View> make_learn_view(const LearnDeps& deps);

}  // namespace hopscope::ui
