#include "imgui_layer/board/slip_marks.hpp"

namespace hopscope::ui {

std::string_view sign_among(std::span<const SlipMark> marks, const Position& before, const Position& after) {
  for (const SlipMark& mark : marks) {
    if (mark.move_number == before.move_number() && mark.before == before.key() && mark.after == after.key())
      return mark.sign;
  }
  return {};
}

Tone mark_tone(std::string_view mark) {
  if (mark == "!" || mark == "!!") return Tone::Good;
  if (mark == "??") return Tone::Danger;
  return mark.starts_with('?') ? Tone::Warning : Tone::Plain;
}

}  // namespace hopscope::ui
