// Makes every view, and gives it what it needs. Their order is that of the menus, and of who is offered a key
// or a file first.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

std::vector<std::unique_ptr<View>> make_views(app::Application& app, ViewHost& shell, Host& window);

}  // namespace hopscope::ui
