// What the window itself floats above its content: notices, the list of keys, and what the program is.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

// They keep clear of the board and its strips, if there is room beside them.
void draw_notices(app::Notices& notices, float board_left);
void keys_dialog(bool& open, const std::function<std::vector<KeyHelp>()>& keys);
void about_dialog(bool& open);

}  // namespace hopscope::ui
