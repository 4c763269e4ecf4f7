#include "imgui_layer/desktop/glfw_input.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <GLFW/glfw3.h>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/platform/typed_signs.hpp"

namespace hopscope::ui {
namespace {

constexpr auto named_glfw_keys = std::to_array<std::pair<int, Key>>({
    {GLFW_KEY_LEFT, Key::Left},           {GLFW_KEY_RIGHT, Key::Right},   {GLFW_KEY_UP, Key::Up},
    {GLFW_KEY_DOWN, Key::Down},           {GLFW_KEY_ENTER, Key::Enter},   {GLFW_KEY_KP_ENTER, Key::Enter},
    {GLFW_KEY_SPACE, Key::Space},         {GLFW_KEY_ESCAPE, Key::Escape}, {GLFW_KEY_TAB, Key::Tab},
    {GLFW_KEY_HOME, Key::Home},           {GLFW_KEY_END, Key::End},       {GLFW_KEY_PAGE_UP, Key::PageUp},
    {GLFW_KEY_PAGE_DOWN, Key::PageDown},  {GLFW_KEY_INSERT, Key::Insert}, {GLFW_KEY_DELETE, Key::Delete},
    {GLFW_KEY_BACKSPACE, Key::Backspace}, {GLFW_KEY_COMMA, Key::Comma},   {GLFW_KEY_PERIOD, Key::Period},
    {GLFW_KEY_SLASH, Key::Slash},         {GLFW_KEY_MINUS, Key::Minus},   {GLFW_KEY_EQUAL, Key::Equals},
});

// The key that went down last, for the character that follows it.
struct LastKeyDown {
  std::optional<Key> key;
  bool repeat = false;
};

LastKeyDown last_key_down;

bool is_sign(Key key) { return std::ranges::find(typed_signs, key, &TypedSign::key) != typed_signs.end(); }

// GLFW numbers keys by their place on a US keyboard, but M must be the key that types an M.
int as_labelled(int code) {
  const bool printable = code >= GLFW_KEY_APOSTROPHE && code <= GLFW_KEY_GRAVE_ACCENT;
  const bool digit = code >= GLFW_KEY_0 && code <= GLFW_KEY_9;
  const char* const name = printable && !digit ? glfwGetKeyName(code, 0) : nullptr;
  if (name == nullptr || std::string_view(name).size() != 1) return code;
  // The codes of printable keys are their upper-case ASCII.
  return *name >= 'a' && *name <= 'z' ? GLFW_KEY_A + (*name - 'a') : *name;
}

std::optional<Key> key_from_glfw(int code) {
  if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) return key_after(Key::A, code - GLFW_KEY_A);
  if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) return key_after(Key::Digit0, code - GLFW_KEY_0);
  if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) return key_after(Key::Digit0, code - GLFW_KEY_KP_0);
  if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) return key_after(Key::F1, code - GLFW_KEY_F1);
  for (const auto& [theirs, ours] : named_glfw_keys)
    if (theirs == code) return ours;
  return std::nullopt;
}

Gui& gui_of(GLFWwindow* window) { return *static_cast<Gui*>(glfwGetWindowUserPointer(window)); }

Mods mods_from_glfw(int bits) {
  return {.ctrl = (bits & GLFW_MOD_CONTROL) != 0,
          .shift = (bits & GLFW_MOD_SHIFT) != 0,
          .alt = (bits & GLFW_MOD_ALT) != 0};
}

// On X11 the event of a modifier key still carries the modifiers from before it, so ask the keys.
Mods held_mods(GLFWwindow* window) {
  const auto either = [window](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  return {.ctrl = either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
          .shift = either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
          .alt = either(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

// On AZERTY and Czech keyboards the top row types its digits with Shift, and signs without.
std::optional<char> sign_under_digit(int code) {
  const char* const name = code >= GLFW_KEY_0 && code <= GLFW_KEY_9 ? glfwGetKeyName(code, 0) : nullptr;
  return name != nullptr && *name != code ? std::optional(*name) : std::nullopt;
}

void on_glfw_key(GLFWwindow* window, int code, int /*scancode*/, int action, int bits) {
  InputQueue& input = gui_of(window).input();
  if (code >= GLFW_KEY_LEFT_SHIFT && code <= GLFW_KEY_RIGHT_SUPER) input.push(ModsChange{held_mods(window)});
  if (action == GLFW_RELEASE) return;
  const std::optional<Key> key = key_from_glfw(as_labelled(code));
  last_key_down = {.key = key, .repeat = action == GLFW_REPEAT};
  if (!key || is_sign(*key)) return;
  Mods mods = mods_from_glfw(bits);
  if (const auto sign = sign_under_digit(code); sign && mods.ctrl) {
    if (!mods.shift && (sign == '+' || sign == '-')) return;
    mods.shift = false;
  }
  input.push(KeyPress{.key = *key, .mods = mods, .repeat = last_key_down.repeat});
}

// Unlike text, this comes with Ctrl held too.
void on_glfw_keystroke(GLFWwindow* window, unsigned character, int bits) {
  const LastKeyDown down = std::exchange(last_key_down, {});
  KeyPress press{.mods = mods_from_glfw(bits), .repeat = down.repeat};
  const auto sign = std::ranges::find(typed_signs, char32_t{character}, &TypedSign::character);
  if (sign != typed_signs.end()) {
    press.key = sign->key;
    press.mods.shift = sign->shift;
  } else if (down.key && is_sign(*down.key)) {
    press.key = *down.key;  // Shift and the comma type a semicolon in German, and are still Shift+comma.
  } else {
    return;
  }
  gui_of(window).input().push(press);
}

void on_glfw_character(GLFWwindow* window, unsigned code) {
  std::array<char, 5> utf8{};
  ImTextCharToUtf8(utf8.data(), code);
  gui_of(window).input().push(TypedText{utf8.data()});
}

// Frames are laid out in the framebuffer's pixels, which some systems make smaller than the window's units.
void on_glfw_pointer(GLFWwindow* window, double x, double y) {
  int units = 0;
  int pixels = 0;
  glfwGetWindowSize(window, &units, nullptr);
  glfwGetFramebufferSize(window, &pixels, nullptr);
  const double ratio = static_cast<double>(pixels) / std::max(units, 1);
  gui_of(window).input().push(MouseMove{{static_cast<float>(x * ratio), static_cast<float>(y * ratio)}});
}

void on_glfw_enter(GLFWwindow* window, int entered) {
  if (entered == GLFW_TRUE) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    on_glfw_pointer(window, x, y);
  } else if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE) {
    gui_of(window).input().push(MouseMove{nowhere});
  }
}

void on_glfw_button(GLFWwindow* window, int button, int action, int mods) {
  if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
  InputQueue& input = gui_of(window).input();
  input.push(ModsChange{mods_from_glfw(mods)});
  input.push(ButtonChange{.button = static_cast<MouseButton>(button), .down = action == GLFW_PRESS});
}

void on_glfw_wheel(GLFWwindow* window, double x, double y) {
  gui_of(window).input().push(WheelTurn{{static_cast<float>(x), static_cast<float>(y)}});
}

void on_glfw_drop(GLFWwindow* window, int count, const char** paths) {
  gui_of(window).input().push(DroppedFiles{{paths, paths + count}});
}

}  // namespace

GlfwInput::GlfwInput(GLFWwindow* window, Gui& gui) : window_(window) {
  glfwSetWindowUserPointer(window, &gui);
  glfwSetKeyCallback(window, on_glfw_key);
  glfwSetCharModsCallback(window, on_glfw_keystroke);
  glfwSetCharCallback(window, on_glfw_character);
  glfwSetCursorPosCallback(window, on_glfw_pointer);
  glfwSetCursorEnterCallback(window, on_glfw_enter);
  glfwSetMouseButtonCallback(window, on_glfw_button);
  glfwSetScrollCallback(window, on_glfw_wheel);
  glfwSetDropCallback(window, on_glfw_drop);
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* which) { gui_of(which).unsettle(); });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* which, int, int) { gui_of(which).unsettle(); });
  glfwSetWindowContentScaleCallback(window,
                                    [](GLFWwindow* which, float, float) { gui_of(which).unsettle(); });

  compat::set_clipboard([] { return glfwGetClipboardString(nullptr); },
                        [](const char* text) { glfwSetClipboardString(nullptr, text); });
  cursors_[ImGuiMouseCursor_TextInput] = glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
  cursors_[ImGuiMouseCursor_ResizeEW] = glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
  cursors_[ImGuiMouseCursor_ResizeNS] = glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR);
  cursors_[ImGuiMouseCursor_Hand] = glfwCreateStandardCursor(GLFW_HAND_CURSOR);
}

GlfwInput::~GlfwInput() {
  for (GLFWcursor* cursor : cursors_) glfwDestroyCursor(cursor);
}

void GlfwInput::update_cursor() {
  const ImGuiMouseCursor wanted = std::max<ImGuiMouseCursor>(ImGui::GetMouseCursor(), ImGuiMouseCursor_Arrow);
  if (std::exchange(shown_, wanted) != wanted) glfwSetCursor(window_, cursors_[wanted]);
}

}  // namespace hopscope::ui
