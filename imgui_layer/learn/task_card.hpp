// The card above the board in Learn: the task, what came of the last try, and the buttons that go on from it.
#pragma once

#include "imgui_layer/learn/learn_view.hpp"

namespace hopscope::ui {

float task_card_height();
// How much more it can use where it is narrow.
float task_card_stretch();
void draw_task_card(const LearnDeps& deps, const Rect& rect);
// The keys for the card's buttons.
// The same as a panel, for a window with room beside the board.
void draw_task_panel(const LearnDeps& deps);
void take_task_keys(const LearnDeps& deps);

}  // namespace hopscope::ui
