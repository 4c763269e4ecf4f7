#include "imgui_layer/platform/keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {
namespace {

struct KeyOffer {
  std::optional<KeyPress> press;
  bool popups_only = false;
  bool is_from_field = false;
  Typed typed;
  KeyFate fate;
};

KeyOffer key_offer;
ImGuiID typing_field = 0;

bool is_function_key(Key key) { return key >= Key::F1 && key <= Key::F12; }

bool dialog_on_top() {
  const ImGuiWindow* const topmost = popup_open() ? GImGui->OpenPopupStack.back().Window : nullptr;
  return topmost != nullptr && (topmost->Flags & ImGuiWindowFlags_Modal) != 0;
}

// Tab goes to the next field, and Escape leaves a dialog at once, and not only the field in it.
bool works_field(const KeyPress& press) {
  constexpr std::array with_ctrl_too{Key::A, Key::C, Key::V, Key::X, Key::Y, Key::Z};
  if (is_function_key(press.key) || press.key == Key::Tab) return false;
  if (press.key == Key::Escape) return !popup_open();
  return !press.mods.ctrl || (press.key >= Key::Left && press.key <= Key::Backspace) ||
         std::ranges::count(with_ctrl_too, press.key) > 0;
}

bool saves_or_quits(const KeyPress& press) {
  return press.mods.ctrl && (press.key == Key::S || press.key == Key::Q);
}

// In a popup, Dear ImGui answers some keys itself: Escape closes any but a dialog, and Enter and Space press
// the item that the arrows have reached.
bool works_popup(Key key) {
  if (!popup_open()) return false;
  if (key == Key::Escape) return !dialog_on_top();
  return ImGui::GetIO().NavVisible && (key == Key::Enter || key == Key::Space);
}

}  // namespace

bool typing() { return GImGui->ActiveId != 0 && GImGui->ActiveId == typing_field; }

void start_typing(unsigned field) {
  ImGuiWindow* const window = ImGui::GetCurrentWindow();
  ImGui::FocusWindow(window);
  ImGui::SetActiveID(field, window);
  ImGui::SetFocusID(field, window);
  typing_field = field;
}

Typed take_typed() { return std::exchange(key_offer.typed, {}); }

bool popup_open() { return !GImGui->OpenPopupStack.empty(); }

bool offer_key(std::optional<KeyPress> press, std::string text, std::optional<FieldText> rewritten) {
  key_offer = {.press = press, .is_from_field = typing()};
  if (typing()) key_offer.typed = {.text = std::move(text), .rewritten = std::move(rewritten)};
  if (!press || is_function_key(press->key)) return false;
  if (typing() && works_field(*press)) {
    key_offer.typed.key = std::exchange(key_offer.press, std::nullopt);
    return true;
  }
  if (works_popup(press->key)) key_offer.press.reset();
  key_offer.popups_only = typing() && saves_or_quits(*press) ? dialog_on_top() : popup_open();
  return false;
}

KeyFate key_fate() { return std::exchange(key_offer.fate, {}); }

bool pass_on_save_or_quit() {
  if (!key_offer.is_from_field || !key_offer.press || !saves_or_quits(*key_offer.press)) return false;
  key_offer.fate.passed_on = std::exchange(key_offer.press, std::nullopt);
  return true;
}

bool take(Key key, Mods mods) {
  if (!key_offer.press || key_offer.press->key != key || key_offer.press->mods != mods) return false;
  if (key_offer.popups_only && GImGui->BeginPopupStack.empty()) return false;
  key_offer.press.reset();
  return true;
}

bool take_once(Key key, Mods mods) {
  if (!key_offer.press || key_offer.press->repeat || !take(key, mods)) return false;
  key_offer.fate.switched = true;
  return true;
}

}  // namespace hopscope::ui
