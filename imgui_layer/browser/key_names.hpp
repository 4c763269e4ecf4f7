// The keys by the names that a browser gives them in `KeyboardEvent.key`.
#pragma once

#include <optional>
#include <string_view>

#include "imgui_layer/platform/keys.hpp"

namespace hopscope::ui {

std::optional<KeyPress> key_press_named(std::string_view name, Mods mods, bool repeat);

}  // namespace hopscope::ui
