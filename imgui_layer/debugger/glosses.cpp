#include "imgui_layer/debugger/glosses.hpp"

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {

void glossed(const ai::Gloss& gloss, std::string_view value) {
  const float word_width = measure(gloss.word, Font::Small).x + (value.empty() ? 0 : px(size::tight_gap));
  const Press press =
      pressable(gloss.word, {word_width + measure(value, Font::Small).x, line_pitch(Font::Small)});
  Rect room = press.rect;
  draw_label(cut_left(room, word_width), gloss.word,
             press.hovered || value.empty() ? colours().text : colours().muted, Font::Small, 0);
  if (!value.empty()) text_in(room, value, {.font = Font::Small});
  tooltip(gloss.meaning);
}

void incomplete_badge() {
  badge("* incomplete", Tone::Warning);
  tooltip(ai::incomplete_gloss.meaning);
}

}  // namespace hopscope::ui
