// Study mode in the window: its panels, strips, menu items and keys.
#pragma once

#include "app/study/study.hpp"
#include "imgui_layer/board/slip_marks.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct StudyDeps {
  app::Study& study;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  app::Notices& notices;
  app::Files& files;
  app::Navigation& navigation;
  ViewHost& shell;
  Host& window;
  SlipMarks slip_marks;
};

std::unique_ptr<View> make_study_view(const StudyDeps& deps);

}  // namespace hopscope::ui
