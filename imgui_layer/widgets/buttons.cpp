#include "imgui_layer/widgets/buttons.hpp"

#include <algorithm>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/widgets/popups.hpp"
#include "imgui_layer/widgets/text.hpp"
#include "imgui_layer/widgets/touch_words.hpp"

namespace hopscope::ui {
namespace {

bool is_filled(ButtonKind kind) { return kind == ButtonKind::Primary || kind == ButtonKind::Danger; }

Colour button_face(ButtonKind kind, const Press& press) {
  if (is_filled(kind)) {
    const Colour fill = kind == ButtonKind::Primary ? colours().accent : colours().danger;
    if (press.held || press.touched) return mixed(fill, colours().on_accent, 0.15F);
    return press.hovered ? mixed(fill, colours().text, 0.2F) : fill;
  }
  if (press.held || press.touched) return colours().control_held;
  if (press.hovered) return colours().control_hovered;
  return kind == ButtonKind::Quiet ? 0 : colours().control;
}

Colour button_ink(ButtonKind kind) { return is_filled(kind) ? colours().on_accent : colours().text; }

Font button_font(ButtonKind kind) { return is_filled(kind) ? Font::Strong : Font::Body; }

float button_height(bool finger) { return finger ? target(size::finger) : ImGui::GetFrameHeight(); }

float button_icon_room(const ButtonOptions& options) {
  return options.icon ? px(size::icon) + ImGui::GetStyle().ItemInnerSpacing.x : 0;
}

void fill_control(const Rect& rect, Colour colour, float rounding = px(size::rounding)) {
  ImGui::GetWindowDrawList()->AddRectFilled(rect.Min, rect.Max, styled(colour), rounding);
}

}  // namespace

ImVec2 button_size(std::string_view label, const ButtonOptions& options) {
  const float margin = px(options.finger && !for_touch() ? size::indent : size::padding);
  const float natural = measure(label, button_font(options.kind)).x + button_icon_room(options) + 2 * margin;
  return {std::max(chosen_width(options.width, natural), target(0)), button_height(options.finger)};
}

bool button(std::string_view label, const ButtonOptions& options) {
  const Disabled disabled(!options.enabled);
  const Press press = pressable(label, button_size(label, options));
  if (!press.visible) return false;
  fill_control(face_of(press.rect), button_face(options.kind, press));

  const Font font = button_font(options.kind);
  const Colour ink = button_ink(options.kind);
  Rect words = press.rect;
  const float slack = words.GetWidth() - measure(label, font).x - button_icon_room(options);
  words.Min.x += ImMax(floorf(slack / 2), px(size::tight_gap));
  words.Max.x -= px(size::tight_gap);
  if (options.icon) {
    const ImVec2 centre{words.Min.x + px(size::icon) / 2, words.GetCenter().y};
    draw_icon(ImGui::GetWindowDrawList(), *options.icon, centre, px(size::icon), styled(ink));
    words.Min.x += button_icon_room(options);
  }
  draw_label(words, label, ink, font, 0);
  return press.clicked;
}

bool icon_button(Icon icon, std::string_view name, const IconButtonOptions& options) {
  name = without_key(name);
  Press press;
  {
    const Disabled disabled(!options.enabled);
    const float side = button_height(options.finger);
    press = pressable(name, {side, side}, {.selected = options.on});
    if (!press.visible) return false;
    const Rect face = face_of(press.rect);
    fill_control(face, button_face(options.kind, press));
    if (options.on) {
      fill_control(face, colours().row_selected);
      stroke_rect(ImGui::GetWindowDrawList(), face, styled(colours().accent), px(size::hairline),
                  px(size::rounding));
    }
    draw_icon(ImGui::GetWindowDrawList(), icon, press.rect.GetCenter(),
              px(options.finger || for_touch() ? size::icon * 1.25F : size::icon),
              styled(button_ink(options.kind)));
  }
  if (!press.held) tooltip(name);
  return press.clicked;
}

bool chip(std::string_view label, bool& on) {
  // The tick shares the margins' room, so that a row of chips never shifts under the pointer.
  const float tick = px(size::padding);
  const ImVec2 extent{measure(label, Font::Small).x + 2 * px(size::gap) + tick, px(size::row) - px(1)};
  const Press press = pressable(label, extent, {.selected = on});
  if (!press.visible) return false;
  on = on != press.clicked;
  Rect words = face_of(press.rect);
  fill_control(words, button_face(ButtonKind::Normal, press), words.GetHeight() / 2);
  if (on) {
    fill_control(words, colours().row_selected, words.GetHeight() / 2);
    draw_icon(ImGui::GetWindowDrawList(), Icon::Check, {words.Min.x + tick, words.GetCenter().y}, tick,
              styled(colours().accent));
    words.Min.x += tick;
  }
  draw_label(words, label, on ? colours().text : colours().muted, Font::Small, 0.5F);
  return press.clicked;
}

bool link(std::string_view label) {
  const Press press = pressable(label, measure(label));
  if (!press.visible) return false;
  draw_label(press.rect, label, colours().accent, Font::Body, 0);
  const ImVec2 end =
      snapped({press.rect.Min.x + measure(label).x, press.rect.GetCenter().y + font_height(Font::Body) / 2});
  const Rect underline{{press.rect.Min.x, end.y - px(size::hairline)}, end};
  fill_control(underline, faded(colours().accent, press.hovered ? 1 : 0.4F), 0);
  if (press.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return press.clicked;
}

void highlight(const Press& press, bool current, bool ringed) {
  if (current || press.hovered || press.touched)
    fill_control(face_of(press.rect), current ? colours().row_selected : colours().row_hovered);
  if (current && ringed)
    stroke_rect(ImGui::GetWindowDrawList(), face_of(press.rect), styled(colours().accent), px(size::hairline),
                px(size::rounding));
}

Press list_row(int id, std::string_view name, bool selected, float height) {
  // Rows touch, so that the pointer is never between two.
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{ImGui::GetStyle().ItemSpacing.x, 0});
  const Press press =
      pressable(ImGui::GetCurrentWindow()->GetID(id), name, {chosen_width(full_width, 0), height},
                {.selected = selected, .overlappable = true});
  ImGui::PopStyleVar();
  if (selected && press.visible) {
    fill_control(press.rect, colours().row_selected);
    const Rect middle = inset(press.rect, px(size::tight_gap));
    fill_control({press.rect.Min.x, middle.Min.y, press.rect.Min.x + px(2), middle.Max.y}, colours().accent,
                 0);
  }
  if (press.hovered || press.touched) fill_control(press.rect, colours().row_hovered);
  return press;
}

}  // namespace hopscope::ui
