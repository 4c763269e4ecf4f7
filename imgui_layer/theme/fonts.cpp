#include "imgui_layer/theme/fonts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "imgui_layer/graphics/faces.hpp"
#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/theme/glyphs.hpp"
#include "imgui_layer/theme/icons.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

// It is drawn for every other character. A question mark would pass for part of the text.
constexpr ImWchar empty_box = 0x25A1;

// The symbol face has tall lines, so its glyphs come out small beside Inter's at one height.
constexpr float symbol_enlargement = 1.4F;

struct FontRecipe {
  Face face;
  float height;
};

// In the order of `Font`.
constexpr auto font_recipes = std::to_array<FontRecipe>({
    {Face::Regular, 17},
    {Face::SemiBold, 17},
    {Face::Regular, 15},
    {Face::SemiBold, 14},
    {Face::SemiBold, 21},
    {Face::SemiBold, 30},
    {Face::Mono, 17},
    {Face::SemiBold, 11},
});

// An icon's glyph has a margin of a tenth on each side.
constexpr float icon_enlargement = 1.25F;

constexpr auto icon_ranges = [] {
  std::array<ImWchar, 2 * icon_glyphs.size() + 1> ranges{};
  for (std::size_t i = 0; i + 1 < ranges.size(); ++i) ranges[i] = icon_glyphs[i / 2];
  return ranges;
}();

std::array<ImFont*, font_recipes.size()> loaded_fonts{};
ImFont* icon_font = nullptr;

float icon_height(float size) { return std::round(size * icon_enlargement); }

ImFont* loaded(Font font) { return loaded_fonts[static_cast<std::size_t>(font)]; }

ImFont* load_font(Font font) {
  const Face face = font_recipes[static_cast<std::size_t>(font)].face;
  const float height = font_height(font);
  ImFont* const result = compat::add_font(face_bytes(face), height, text_glyphs.data(), false);
  result->FallbackChar = empty_box;
  // The fixed-width face lacks the rarer letters.
  if (face == Face::Mono) compat::add_font(face_bytes(Face::Regular), height, text_glyphs.data(), true);
  compat::add_font(face_bytes(Face::Symbols), height * symbol_enlargement, symbol_glyphs.data(), true);
  return result;
}

// "12." or "12...", where a move follows it.
bool numbers_a_move(std::string_view word, std::string_view next_word) {
  const std::size_t dots = word.find_first_not_of("0123456789");
  return dots > 0 && dots != std::string_view::npos &&
         word.find_first_not_of('.', dots) == std::string_view::npos &&
         next_word.find_first_of("0123456789") != std::string_view::npos;
}

// Dear ImGui would also break after any full stop, as in "-0.35". A move keeps its number, and a chain that
// is wider than a line breaks between its hops.
std::size_t first_line_length(std::string_view paragraph, float width, Font font) {
  const std::size_t fitting = compat::wrap_length(loaded(font), font_height(font), paragraph, width);
  if (fitting == 0 || fitting >= paragraph.size()) return paragraph.size();
  const auto word_start = [&](std::size_t place) { return paragraph.rfind(' ', place) + 1; };
  const auto word_at = [&](std::size_t start) {
    return paragraph.substr(start, paragraph.find(' ', start) - start);
  };
  const std::size_t start = word_start(fitting);
  const std::string_view word = word_at(start);
  if (compat::wrap_length(loaded(font), font_height(font), word, width) < word.size()) {
    const std::string_view head = paragraph.substr(start, fitting - std::min(start, fitting));
    for (const char joint : {'|', 'x'}) {
      if (const std::size_t at = head.rfind(joint); at != std::string_view::npos) return start + at + 1;
    }
    return fitting;
  }
  if (start < 2) return fitting;
  const std::size_t previous = word_start(start - 2);
  return (previous > 1 && numbers_a_move(word_at(previous), word) ? previous : start) - 1;
}

}  // namespace

void load_fonts() {
  ImGui::GetIO().Fonts->Clear();
  for (std::size_t i = 0; i < loaded_fonts.size(); ++i) loaded_fonts[i] = load_font(static_cast<Font>(i));
  icon_font =
      compat::add_font(face_bytes(Face::Icons), icon_height(px(size::icon)), icon_ranges.data(), false);
  compat::build_fonts();
}

float font_height(Font font) { return px(font_recipes[static_cast<std::size_t>(font)].height); }

float line_pitch(Font font) { return font_height(font) + px(size::leading); }

std::vector<std::string_view> wrap_lines(std::string_view text, float width, Font font) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    const std::size_t length = first_line_length(paragraph, width, font);
    lines.push_back(paragraph.substr(0, length));
    text.remove_prefix(std::min(text.find_first_not_of(" \t", length), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

ImVec2 measure(std::string_view text, Font font, float wrap_width) {
  if (text.empty()) return {0, font_height(font)};
  if (wrap_width > 0) {
    ImVec2 extent{0, -px(size::leading)};
    for (const std::string_view line : wrap_lines(text, wrap_width, font))
      extent = {std::max(extent.x, measure(line, font).x), extent.y + line_pitch(font)};
    return extent;
  }
  const ImVec2 extent =
      loaded(font)->CalcTextSizeA(font_height(font), FLT_MAX, 0, text.data(), text.data() + text.size());
  return {ceilf(extent.x), extent.y};
}

void draw_text(ImDrawList* list, ImVec2 top_left, std::string_view text, Colour colour, Font font,
               float wrap_width) {
  if (wrap_width > 0) {
    for (const std::string_view line : wrap_lines(text, wrap_width, font)) {
      draw_text(list, top_left, line, colour, font);
      top_left.y += line_pitch(font);
    }
  } else if (!text.empty()) {
    list->AddText(loaded(font), font_height(font), snapped(top_left), colour, text.data(),
                  text.data() + text.size());
  }
}

void draw_text_centred(ImDrawList* list, ImVec2 centre, std::string_view text, Colour colour, Font font) {
  draw_text(list, centre - measure(text, font) / 2, text, colour, font);
}

void draw_icon(ImDrawList* list, Icon icon, ImVec2 centre, float size, Colour colour) {
  const float height = icon_height(size);
  icon_font->RenderChar(list, height, snapped(centre - ImVec2{height, height} / 2), colour,
                        icon_glyphs[static_cast<std::size_t>(icon)]);
}

UseFont::UseFont(Font font) { compat::push_font(loaded(font), font_height(font)); }

}  // namespace hopscope::ui
