// The fonts by their use, and text measured and drawn in them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/theme/palette.hpp"

namespace hopscope::ui {

// Each has Latin, Greek, Cyrillic, arrows and signs, and draws a box for any other character.
enum class Font : std::uint8_t { Body, Strong, Small, SmallStrong, Heading, Title, Mono, Tiny };

// Builds the fonts for the current scale. Called between frames.
void load_fonts();

// The height of a line, in pixels.
float font_height(Font font);

// From the top of one line of a paragraph to the top of the next.
float line_pitch(Font font);

// Breaks at line ends, between words, and inside a word that is wider than `width` by itself.
std::vector<std::string_view> wrap_lines(std::string_view text, float width, Font font = Font::Body);

// These two wrap at `wrap_width` if that is positive.
ImVec2 measure(std::string_view text, Font font = Font::Body, float wrap_width = 0);

void draw_text(ImDrawList* list, ImVec2 top_left, std::string_view text, Colour colour,
               Font font = Font::Body, float wrap_width = 0);
void draw_text_centred(ImDrawList* list, ImVec2 centre, std::string_view text, Colour colour,
                       Font font = Font::Body);

// Makes a font current for Dear ImGui's own widgets while it lives.
class UseFont {
 public:
  explicit UseFont(Font font);
  ~UseFont() { ImGui::PopFont(); }
  UseFont(const UseFont&) = delete;
  UseFont& operator=(const UseFont&) = delete;
};

}  // namespace hopscope::ui
