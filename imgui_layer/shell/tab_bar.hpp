// A phone's tabs: one for the board, and one for each panel.
#pragma once

#include <optional>
#include <span>

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

// Across `rect`, or down it if it is tall. A null panel stands for the board, here and in the result, which
// is the tab that was tapped. The tab of `flagged` has a dot.
std::optional<const Panel*> draw_tab_bar(Rect rect, std::span<const Panel* const> panels,
                                         const Panel* current, const Panel* flagged);

}  // namespace hopscope::ui
