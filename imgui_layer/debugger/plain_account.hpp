// The search on show in plain words, and the warning that goes with a weak level's scores.
#pragma once

#include "imgui_layer/debugger/debugger_view.hpp"

namespace hopscope::ui {

// What the computer chose and why, what it expects, and what else it considered.
void draw_plain_account(const DebuggerDeps& deps);

// If the search on show errs on purpose: by how much, and the honest score. Otherwise nothing.
void draw_handicap(const DebuggerDeps& deps);

}  // namespace hopscope::ui
