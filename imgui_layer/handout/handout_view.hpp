// File > Print a handout: its dialog, and the making of its file in the background.
#pragma once

#include "app/board/pen.hpp"
#include "app/services/ending_tables.hpp"
#include "app/study/document.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct HandoutDeps {
  const app::Document& studied;
  const app::BoardState& board;
  const app::Pen& pen;
  app::EndingTables& endings;
  app::Preferences& preferences;
  app::Notices& notices;
  app::Files& files;
  app::Workers& workers;
  Host& window;
};

std::unique_ptr<View> make_handout_view(const HandoutDeps& deps);

}  // namespace hopscope::ui
