// The line under the board: why a move was refused, what the chain in hand can do, or what is being shown.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

void draw_status_line(app::Application& app, ViewHost& shell, Rect rect, const std::string& prompt);

}  // namespace hopscope::ui
