// The card above the board in Learn: the task, what came of the last try, and the buttons that go on from it.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

float task_card_height();
void draw_task_card(app::Application& app, const Rect& rect);
// The keys for the card's buttons.
void take_task_keys(app::Application& app);

}  // namespace hopscope::ui
