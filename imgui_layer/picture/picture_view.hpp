// The Search picture panel: the search on show as a tree that grows, with its controls and its export.
#pragma once

#include "imgui_layer/debugger/debugger_view.hpp"

namespace hopscope::ui {

std::unique_ptr<View> make_picture_view(const DebuggerDeps& deps);

}  // namespace hopscope::ui
