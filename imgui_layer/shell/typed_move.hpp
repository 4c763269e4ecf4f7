// A move that was typed outside the window, by someone who may not see the board.
#pragma once

#include <string_view>

#include "app/application.hpp"

namespace hopscope::ui {

// Plays it, or says why not.
void play_typed_move(app::Application& app, std::string_view written);

}  // namespace hopscope::ui
