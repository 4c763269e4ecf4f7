// The keys, and how a panel claims the key that was pressed for this frame.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace hopscope::ui {

// A sign is named as on a US keyboard, whichever keys type it: `?` is Slash with Shift.
// clang-format off
enum class Key : std::uint8_t {
  A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
  F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
  Left, Right, Up, Down, Enter, Space, Escape, Tab, Home, End, PageUp, PageDown, Insert, Delete, Backspace,
  Comma, Period, Slash, Minus, Equals
};
// clang-format on

// The key `steps` after `first` in one of the runs A-Z, Digit0-Digit9 and F1-F12.
constexpr Key key_after(Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); }

struct Mods {
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Mods&) const = default;
};

inline constexpr Mods with_ctrl{.ctrl = true};
inline constexpr Mods with_shift{.shift = true};
inline constexpr Mods with_ctrl_shift{.ctrl = true, .shift = true};

struct KeyPress {
  Key key{};
  Mods mods;
  bool repeat = false;  // Sent because the key is being held down.

  bool operator==(const KeyPress&) const = default;
};

// Claims this frame's key if it is `key` with exactly `mods`; whoever asks first has it. A frame has one key
// at most. An active text field keeps those that edit or type, and an open menu or dialog keeps the rest for
// the code between its begin and end.
bool take(Key key, Mods mods = {});

// As `take`, but deaf to a held key's repeats: for switches, and for what must not happen twice.
bool take_once(Key key, Mods mods = {});

// For a dialog: claims Ctrl+S or Ctrl+Q from one of its fields, to be offered again once it has closed.
bool pass_on_save_or_quit();

// The whole of a field's text, as an on-screen keyboard sees and rewrites it. Places are counted in bytes.
struct FieldText {
  std::string text;
  std::size_t selection_start = 0;
  std::size_t selection_end = 0;
};

// Sets the key and the text that may be taken in the frame about to begin. Returns whether the key is a text
// field's, and so not Dear ImGui's.
bool offer_key(std::optional<KeyPress> press, std::string text, std::optional<FieldText> rewritten);

// What became of the last frame's key.
struct KeyFate {
  bool switched = false;  // `take_once` had it
  std::optional<KeyPress> passed_on;
};
KeyFate key_fate();

// What this frame has for the text field with the keyboard.
struct Typed {
  std::optional<KeyPress> key;
  std::string text;
  std::optional<FieldText> rewritten;
};
Typed take_typed();

// Gives the keyboard to the text field with this ID, in the current window.
void start_typing(unsigned field);

// Whether a text field has the keyboard.
bool typing();

// Whether a menu, a drop-down list or a dialog is open.
bool popup_open();

}  // namespace hopscope::ui
