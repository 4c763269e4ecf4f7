// The pen's controls, which take the line under the board while it is in hand.
#pragma once

#include "app/board/pen.hpp"

namespace hopscope::ui {

// Inside a Flow.
void pen_tools(app::Pen& pen);

// As on lichess: Shift or Ctrl for red, Alt for blue, and both for yellow.
Ink ink_of_held_keys(Ink with_none);

}  // namespace hopscope::ui
