// How the score went through a game, with the slips marked. The first player's lead is above the middle.
#pragma once

#include "app/coach/review.hpp"
#include "imgui_layer/coach/coach_view.hpp"

namespace hopscope::ui {

// Hovering a move previews it, and a click or a drag chooses it.
void draw_score_graph(const CoachDeps& deps, app::Review& review, float height);

}  // namespace hopscope::ui
