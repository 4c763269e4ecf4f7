// Guess the move in the window: its menu, its strips, the list of guesses, and the total at the end.
#pragma once

#include "imgui_layer/coach/coach_view.hpp"

namespace hopscope::ui {

std::unique_ptr<View> make_guess_view(const CoachDeps& deps);

}  // namespace hopscope::ui
