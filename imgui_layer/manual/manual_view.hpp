// Help > Manual, which opens at the page about the mode in use.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

std::unique_ptr<View> make_manual_view(const app::BoardState& board);

}  // namespace hopscope::ui
