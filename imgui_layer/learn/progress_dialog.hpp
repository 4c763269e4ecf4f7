// One page of a learner's progress in a game: the rating over time, what to do next, and how each theme goes.
#pragma once

#include "imgui_layer/learn/learn_view.hpp"

namespace hopscope::ui {

// For while Learn is active.
void draw_progress_dialog(const LearnDeps& deps, bool& open);

}  // namespace hopscope::ui
