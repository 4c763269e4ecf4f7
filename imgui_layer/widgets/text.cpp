#include "imgui_layer/widgets/text.hpp"

#include <algorithm>
#include <cstddef>

#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/widgets/long_chains.hpp"
#include "imgui_layer/widgets/popups.hpp"
#include "imgui_layer/widgets/text_editor.hpp"

namespace hopscope::ui {
namespace {

constexpr std::string_view ellipsis = "…";

void place_text(std::string_view shown, std::string_view name, TextStyle style, float wrap_width = 0) {
  // All fonts sit on the body font's baseline, which is four fifths of the way down a line.
  const float lift = roundf((font_height(style.font) - font_height(Font::Body)) * 0.8F);
  const Rect rect = place_item(measure(shown, style.font, wrap_width), lift);
  if (!ImGui::IsItemVisible()) return;
  draw_text(ImGui::GetWindowDrawList(), rect.Min, shown, styled(tone_colour(style.tone)), style.font,
            wrap_width);
  landmark(name, rect);
}

std::string cut_short(std::string_view line, float width, Font font) {
  const float room = width - measure(ellipsis, font).x;
  std::size_t fits = 0;
  for (std::size_t too_long = line.size() + 1; fits + 1 < too_long;) {
    const std::size_t middle = (fits + too_long) / 2;
    (measure(line.substr(0, character_start(line, middle)), font).x <= room ? fits : too_long) = middle;
  }
  return std::string(line.substr(0, character_start(line, fits))).append(ellipsis);
}

}  // namespace

void text(std::string_view content, TextStyle style) { place_text(content, content, style); }

void wrapped(std::string_view content, TextStyle style, float width) {
  place_text(content, content, style, chosen_width(width, px(size::tooltip_width)));
}

void elided(std::string_view content, TextStyle style, float width) {
  const std::string shown = elide(content, chosen_width(width, FLT_MAX), style.font);
  place_text(shown, content, style);
  if (shown != content) tooltip(content);
}

void empty_state(std::string_view message) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const auto lines = wrap_lines(message, std::min(room.x, px(size::tooltip_width)));
  const float line_height = line_pitch(Font::Body);
  const float height = line_height * static_cast<float>(lines.size());
  const Rect rect = place_item({room.x, std::max(floorf(room.y), height)});
  Rect line =
      centred({rect.GetCenter().x, rect.GetCenter().y - (height - line_height) / 2}, {room.x, line_height});
  for (const std::string_view words : lines) {
    draw_label(line, words, colours().muted, Font::Body, 0.5F);
    line.TranslateY(line_height);
  }
  landmark(message, rect);
}

std::string elide(std::string_view content, float width, Font font) {
  const std::string_view line = content.substr(0, content.find('\n'));
  if (line.size() < content.size()) return cut_short(line, width, font);
  const auto is_too_wide = [&](std::string_view form) { return measure(form, font).x > width; };
  if (!is_too_wide(line)) return std::string(line);
  const std::vector<std::string> forms = with_chain_shortened(line);
  const auto fitting = std::ranges::partition_point(forms, is_too_wide);
  return fitting != forms.end() ? *fitting : cut_short(forms.empty() ? line : forms.back(), width, font);
}

std::string elide_parts(std::string_view content, char separator, float width, Font font) {
  std::string shown = elide(content, width, font);
  const std::size_t first = content.find(separator);
  if (shown == content || first == std::string_view::npos) return shown;
  for (std::size_t at = content.rfind(separator); at > first; at = content.rfind(separator, at - 1)) {
    std::string longer =
        std::string(content.substr(0, first)).append(ellipsis).append(content.substr(at + 1));
    if (measure(longer, font).x > width) break;
    shown = std::move(longer);
  }
  return shown;
}

void text_in(const Rect& rect, std::string_view content, TextStyle style, float align) {
  draw_label(rect, content, tone_colour(style.tone), style.font, align);
  landmark(content, rect);
}

void draw_label(const Rect& rect, std::string_view content, Colour colour, Font font, float align) {
  const std::string shown = elide(content, rect.GetWidth() + 0.5F, font);
  const ImVec2 slack = rect.GetSize() - measure(shown, font);
  const ImVec2 corner = rect.Min + ImVec2{slack.x * align, floorf(slack.y / 2)};
  draw_text(ImGui::GetWindowDrawList(), corner, shown, styled(colour), font);
}

}  // namespace hopscope::ui
