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
    std::size_t length = compat::wrap_length(loaded(font), font_height(font), paragraph, width);
    if (length == 0) length = paragraph.size();  // Not even one character fits.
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
