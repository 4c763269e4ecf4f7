// Text in the layout. It is always shown as it is: never a format string, never an ID.
#pragma once

#include <string>
#include <string_view>

#include "imgui_layer/theme/fonts.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

struct TextStyle {
  Font font = Font::Body;
  Tone tone = Tone::Plain;
};

inline constexpr TextStyle small_print{Font::Small, Tone::Muted};

void text(std::string_view content, TextStyle style = {});
inline void muted(std::string_view content) { text(content, {.tone = Tone::Muted}); }
inline void strong(std::string_view content) { text(content, {.font = Font::Strong}); }
inline void heading(std::string_view content) { text(content, {.font = Font::Heading}); }

void wrapped(std::string_view content, TextStyle style = {}, float width = full_width);

// One line, cut short with "…" if need be. Hovering it, or pressing it, then shows the whole.
void elided(std::string_view content, TextStyle style = {}, float width = full_width);

// What an empty panel says: wrapped, and centred in the room that is left.
void empty_state(std::string_view message);

// The first line of `content`, ending in "…" if it has been cut to fit `width`. A chain of hops in it loses
// its middle first.
std::string elide(std::string_view content, float width, Font font = Font::Body);
// The same, but where it can it cuts whole parts from the middle: "a…y|z".
std::string elide_parts(std::string_view content, char separator, float width, Font font);

// Draws one line in `rect`, outside the layout: centred from top to bottom, elided, and placed across by
// `align` (0 left, 1 right). Like all the above, it leaves a landmark.
void text_in(const Rect& rect, std::string_view content, TextStyle style = {}, float align = 0);

// The same in any colour and with no landmark, for a control's own label.
void draw_label(const Rect& rect, std::string_view content, Colour colour, Font font, float align);

}  // namespace hopscope::ui
