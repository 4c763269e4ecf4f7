// Making a lesson from the games in Study, and solving a file's problems: the panel and its menu items.
#pragma once

#include "app/learn/learn.hpp"
#include "app/sharing/link.hpp"
#include "app/study/study.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct MakerDeps {
  app::Learn& learn;
  app::Study& study;
  app::BoardState& board;
  app::Notices& notices;
  app::Files& files;
  app::Navigation& navigation;
  ViewHost& shell;
  std::function<void(app::Link)> copy_link;
};

std::unique_ptr<View> make_maker_view(const MakerDeps& deps);

}  // namespace hopscope::ui
