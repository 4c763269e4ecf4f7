// The strips round the board during a retry: what is being retried above, and what can be done below.
#pragma once

#include "imgui_layer/coach/coach_view.hpp"

namespace hopscope::ui {

void draw_retry_strip(const CoachDeps& deps, Strip strip, const Rect& rect);
void take_retry_keys(const CoachDeps& deps);
// For the line under the board.
std::string retry_prompt(const CoachDeps& deps);

}  // namespace hopscope::ui
