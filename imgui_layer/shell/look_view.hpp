// The settings for how things look and sound, with their menu items and keys.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

std::unique_ptr<View> make_look_view(app::Settings& settings);

// Hands the saved appearance to the theme.
void apply_appearance(const app::Settings& settings, bool for_a_room);

}  // namespace hopscope::ui
