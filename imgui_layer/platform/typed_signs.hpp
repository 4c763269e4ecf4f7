// Layouts put the signs on different keys, some behind Shift, so their shortcuts follow the character typed.
#pragma once

#include <array>

#include "imgui_layer/platform/keys.hpp"

namespace hopscope::ui {

struct TypedSign {
  char32_t character;
  Key key;
  bool shift = false;
};

inline constexpr auto typed_signs = std::to_array<TypedSign>({
    {',', Key::Comma},
    {'<', Key::Comma, true},
    {'.', Key::Period},
    {'>', Key::Period, true},
    {'/', Key::Slash},
    {'?', Key::Slash, true},
    {'-', Key::Minus},
    {'=', Key::Equals},
    {'+', Key::Equals, true},
});

}  // namespace hopscope::ui
