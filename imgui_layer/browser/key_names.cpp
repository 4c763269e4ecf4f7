#include "imgui_layer/browser/key_names.hpp"

#include <algorithm>
#include <array>

#include "imgui_layer/platform/typed_signs.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

// In the order of `Key`, from F1 to Backspace.
constexpr auto key_names = std::to_array<std::string_view>(
    {"F1",     "F2",  "F3",   "F4",        "F5",         "F6",       "F7",        "F8",     "F9",
     "F10",    "F11", "F12",  "ArrowLeft", "ArrowRight", "ArrowUp",  "ArrowDown", "Enter",  " ",
     "Escape", "Tab", "Home", "End",       "PageUp",     "PageDown", "Insert",    "Delete", "Backspace"});
static_assert(key_after(Key::F1, key_names.size() - 1) == Key::Backspace);

}  // namespace

std::optional<KeyPress> key_press_named(std::string_view name, Mods mods, bool repeat) {
  if (const auto found = std::ranges::find(key_names, name); found != key_names.end())
    return KeyPress{key_after(Key::F1, found - key_names.begin()), mods, repeat};
  if (name.size() != 1) return std::nullopt;
  const char typed = text::lower(name).front();
  if (typed >= 'a' && typed <= 'z') return KeyPress{key_after(Key::A, typed - 'a'), mods, repeat};
  // Some layouts type their digits and signs with Shift, which is then no part of the shortcut.
  mods.shift = false;
  if (typed >= '0' && typed <= '9') return KeyPress{key_after(Key::Digit0, typed - '0'), mods, repeat};
  const auto sign = std::ranges::find(typed_signs, static_cast<char32_t>(typed), &TypedSign::character);
  if (sign == typed_signs.end()) return std::nullopt;
  mods.shift = sign->shift;
  return KeyPress{sign->key, mods, repeat};
}

}  // namespace hopscope::ui
