// What the command line asks the window to start with.
#pragma once

#include <optional>
#include <string>

#include "imgui_layer/shell/shell.hpp"

namespace hopscope::ui {

struct Launch {
  std::optional<std::string> file;
  std::optional<std::string> encoding;  // of a game file
  std::optional<Game> game;
  std::optional<History> position;
  std::optional<app::ModeId> mode;
  bool may_welcome = false;  // if it is the first start, and nothing above has been asked for
};

void launch(Shell& shell, const Launch& request);

// For a picture: the position stays as it is, and the search tree shows a search of it.
void pose(app::Application& app);

}  // namespace hopscope::ui
