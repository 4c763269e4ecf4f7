// The form that narrows and orders the legal moves.
#pragma once

#include "imgui_layer/explorer/explorer_view.hpp"

namespace hopscope::ui {

// The content of a popup.
void draw_move_filter(const ExplorerDeps& deps);

}  // namespace hopscope::ui
