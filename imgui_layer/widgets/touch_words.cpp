#include "imgui_layer/widgets/touch_words.hpp"

#include <array>
#include <utility>

#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

// A longer form comes before the word that it begins with.
constexpr auto touch_words = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Clicking", "Tapping"},
    {"clicking", "tapping"},
    {"clicked", "tapped"},
    {"Click", "Tap"},
    {"click", "tap"},
    {"Point at", "Hold"},
    {"point at", "hold"},
    {"Press ", "Tap "},
    {"then press ", "then tap "},
});

}  // namespace

std::string for_pointer(std::string_view instruction) {
  std::string words(instruction);
  if (!for_touch()) return words;
  for (const auto& [mouse, finger] : touch_words) {
    for (std::size_t at = words.find(mouse); at != std::string::npos; at = words.find(mouse, at))
      words.replace(at, mouse.size(), finger);
  }
  return words;
}

std::string_view without_key(std::string_view name) {
  return for_touch() && name.ends_with(')') ? name.substr(0, name.rfind(" (")) : name;
}

std::string_view with_keyboard(std::string_view sentence) { return for_touch() ? "" : sentence; }

}  // namespace hopscope::ui
