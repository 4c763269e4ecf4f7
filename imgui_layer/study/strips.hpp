// The lines above and below the board in Study: who plays which side, and the buttons that move about.
#pragma once

#include "imgui_layer/study/study_view.hpp"

namespace hopscope::ui {

void draw_study_strip(const StudyDeps& deps, Strip strip, Rect rect);

// Shows the game that many rows down the list, if there is one.
void turn_to_game(app::Study& study, int rows);

}  // namespace hopscope::ui
