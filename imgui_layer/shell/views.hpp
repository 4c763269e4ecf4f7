// Makes every view, and gives it what it needs. Their order is that of the menus, and of who is offered a key
// or a file first.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

std::vector<std::unique_ptr<View>> make_views(app::Application& app, ViewHost& shell, Host& window);

// Whether a panel is shown unasked. In Learn, those about the rules wait for a lesson that is about them.
bool belongs_on_screen(app::Application& app, std::string_view panel);

}  // namespace hopscope::ui
