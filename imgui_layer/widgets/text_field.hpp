// A field to type in. Dear ImGui's own cannot wrap, drops what was typed on Escape, and before 1.91 turns a
// character beyond 16 bits into another, so this one edits the UTF-8 itself.
#pragma once

#include <string>
#include <string_view>

#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

struct FieldOptions {
  std::string_view hint;  // Shown while the field is empty.
  float width = full_width;
  bool mono = false;
  bool focus = false;  // Takes the keyboard now: one line is ready to be typed over, and more to be added to.
  int most_rows = 1;   // With more, it wraps and grows to that many, and Enter starts a new line.
};

struct FieldResult {
  bool changed = false;
  bool entered = false;  // Enter was pressed, or Ctrl+Enter in a field of several rows.
  bool active = false;   // It has the keyboard.
};

// `name` is its landmark, and is not drawn. However the field is left, `content` keeps what was typed.
FieldResult text_field(std::string_view name, std::string& content, const FieldOptions& options = {});

}  // namespace hopscope::ui
