// Play mode in the window: the seats, the result, the Game panel, and their menu items and keys.
#pragma once

#include "app/table/table.hpp"
#include "imgui_layer/board/slip_marks.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct PlayDeps {
  app::Table& table;
  app::Engines& engines;
  app::BoardState& board;
  app::MoveEntry& entry;
  app::Preferences& preferences;
  app::Navigation& navigation;
  ViewHost& shell;
  SlipMarks slip_marks;
  app::Notices& notices;
  app::Files& files;
  // Has the coach review a game in Study, for one side or both. Returns false if Study has not opened it yet.
  std::function<bool(const History& game, std::optional<Side> side)> review_in_study;
};

std::unique_ptr<View> make_play_view(const PlayDeps& deps);

}  // namespace hopscope::ui
