// The line under the board: why a move was refused, what the chain in hand can do, or what is being shown.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

void draw_status_line(app::Application& app, ViewHost& shell, Rect rect, const std::string& prompt);

// Two parts of it, for a presentation: why a move was refused or is not over, and the buttons of a chain in
// hand.
std::string trouble_with_the_move(app::Application& app);
void hand_buttons(app::Application& app);

}  // namespace hopscope::ui
