// For somebody who cannot see the board: says what happens on it, and takes a typed move.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct ScreenReaderDeps {
  app::BoardState& board;
  app::MoveEntry& entry;
  const app::Preferences& preferences;
  const app::Notices& notices;
  Host& window;
  std::function<std::vector<std::string>()> lesson_texts;  // the task and its feedback, while there is one
};

std::unique_ptr<View> make_screen_reader_view(const ScreenReaderDeps& deps);

}  // namespace hopscope::ui
