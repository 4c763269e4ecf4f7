// What the window itself floats above its content: notices, the list of keys, and what the program is.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

// At the bottom left of `room`.
void draw_notices(app::Notices& notices, const Rect& room);
// A touch screen lists its gestures instead.
void keys_dialog(bool& open, const std::function<std::vector<KeyHelp>()>& keys);
void about_dialog(bool& open);

}  // namespace hopscope::ui
