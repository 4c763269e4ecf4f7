// A game in a list: its players and result on one line, and the rest on another.
#pragma once

#include "imgui_layer/widgets/text.hpp"
#include "rules/records/captions.hpp"

namespace hopscope::ui {

inline float game_row_height() { return target(40); }

inline void draw_game_row(const Rect& row, const Caption& caption, std::string_view result,
                          Tone detail = Tone::Muted) {
  constexpr float result_width = 34;
  Rect lower = inset(row, px(size::leading));
  Rect upper = cut_top(lower, lower.GetHeight() / 2);
  upper.Max.x -= px(size::leading);
  text_in(cut_right(upper, px(result_width)), short_result(result), small_print, 1);
  text_in(upper, caption.title);
  text_in(lower, caption.detail, {Font::Small, detail});
}

}  // namespace hopscope::ui
