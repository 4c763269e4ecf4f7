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

std::string shortened_move(const std::string& move, float width, Font font) {
  const std::size_t landing = move.find_last_of("tx");
  if (landing == std::string::npos || measure(move, font).x <= width) return move;
  const std::string end = move.substr(landing);
  return elide(move.substr(0, landing), width - measure(end, font).x, font) + end;
}

}  // namespace hopscope::ui
