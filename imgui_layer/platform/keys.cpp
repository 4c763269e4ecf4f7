#include "imgui_layer/platform/keys.hpp"

#include "imgui_layer/platform/geometry.hpp"

namespace hopscope::ui {
namespace {

struct KeyOffer {
  std::optional<KeyPress> press;
  bool popups_only = false;
};

KeyOffer key_offer;

bool is_function_key(Key key) { return key >= Key::F1 && key <= Key::F12; }

// In a popup, Dear ImGui answers some keys itself: Escape closes any but a dialog, and Enter and Space press
// the item that the arrows have reached.
bool works_popup(Key key) {
  if (!popup_open()) return false;
  const ImGuiWindow* const topmost = GImGui->OpenPopupStack.back().Window;
  if (key == Key::Escape) return topmost != nullptr && (topmost->Flags & ImGuiWindowFlags_Modal) == 0;
  return ImGui::GetIO().NavVisible && (key == Key::Enter || key == Key::Space);
}

}  // namespace

bool typing() { return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID; }

bool popup_open() { return !GImGui->OpenPopupStack.empty(); }

void offer_key(std::optional<KeyPress> press) {
  key_offer = {.press = press};
  if (!press || is_function_key(press->key)) return;
  // Escape leaves a dialog at once, and not only the field in it.
  const bool leaves_dialog = press->key == Key::Escape && popup_open();
  const bool is_for_field = typing() && !leaves_dialog;
  if (is_for_field || works_popup(press->key)) key_offer.press.reset();
  key_offer.popups_only = popup_open();
}

bool take(Key key, Mods mods) {
  if (!key_offer.press || key_offer.press->key != key || key_offer.press->mods != mods) return false;
  if (key_offer.popups_only && GImGui->BeginPopupStack.empty()) return false;
  key_offer.press.reset();
  return true;
}

bool take_once(Key key, Mods mods) { return key_offer.press && !key_offer.press->repeat && take(key, mods); }

}  // namespace hopscope::ui
