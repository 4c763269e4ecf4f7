// The Coach panel, which appears when there is something to say: a hint, a warning, or how a retry stands.
#pragma once

#include "imgui_layer/coach/coach_view.hpp"

namespace hopscope::ui {

bool coach_has_something_to_say(const CoachDeps& deps);
void draw_coach_panel(const CoachDeps& deps);

}  // namespace hopscope::ui
