// The switches in the top bar: the mode, the game, sound and help.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

// Draws them in what the menus leave of the bar. Returns whether help was asked for.
bool draw_switches(app::Application& app, const Rect& room);
// The mode and the game, in as little room as a phone leaves.
void draw_touch_switches(app::Application& app, Rect room);
// The same choices, for the Game menu and the keyboard.
void game_menu_items(app::Application& app);
void take_switch_keys(app::Application& app);

}  // namespace hopscope::ui
