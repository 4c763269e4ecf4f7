#include "imgui_layer/widgets/choices.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/platform/gestures.hpp"
#include "imgui_layer/theme/icons.hpp"
#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/widgets/popups.hpp"
#include "imgui_layer/widgets/text.hpp"

namespace hopscope::ui {
namespace {

float segment_width(std::string_view label) {
  return std::max(measure(label, Font::Strong).x + 2 * px(size::padding), target(0));
}

void draw_segment(const Press& press, std::string_view label, bool chosen) {
  const Rect face = inset(face_of(press.rect), px(2));
  const Colour raised = current_shade() == Shade::Dark ? colours().control_held : colours().popup;
  if (chosen || press.hovered)
    ImGui::GetWindowDrawList()->AddRectFilled(
        face.Min, face.Max, styled(chosen ? raised : colours().row_hovered), px(size::rounding - 1));
  draw_label(face, label, chosen || press.hovered ? colours().text : colours().muted,
             chosen ? Font::Strong : Font::Body, 0.5F);
}

struct Switch {
  Press press;
  Rect mark;
};

// The label and the behaviour that a toggle and a checkbox share. The caller draws the mark.
Switch labelled_switch(std::string_view label, bool& on, ImVec2 mark_size) {
  const float indent = mark_size.x + px(size::gap);
  const Press press =
      pressable(label, {indent + measure(label).x, ImGui::GetFrameHeight()}, {.selected = on});
  on = on != press.clicked;
  draw_label({press.rect.Min + ImVec2{indent, 0}, press.rect.Max}, label, colours().text, Font::Body, 0);
  const ImVec2 corner = snapped({press.rect.Min.x, press.rect.GetCenter().y - mark_size.y / 2});
  return {.press = press, .mark = {corner, corner + mark_size}};
}

}  // namespace

float segmented_width(Labels labels) {
  float width = 0;
  for (const std::string_view label : labels) width += segment_width(label);
  return width;
}

bool segmented(Labels labels, int& chosen, float width) {
  const float natural = segmented_width(labels);
  const ImVec2 extent{chosen_width(width, natural), ImGui::GetFrameHeight()};
  Flow::make_room(extent.x);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect track = face_of({corner, corner + extent});
  ImGui::GetWindowDrawList()->AddRectFilled(track.Min, track.Max, styled(colours().control),
                                            px(size::rounding));
  const int before = chosen;
  ImGui::BeginGroup();
  {
    const Flow unbroken(0, FLT_MAX);
    const float spare = (extent.x - natural) / static_cast<float>(labels.size());
    for (int i = 0; std::cmp_less(i, labels.size()); ++i) {
      const Press press = pressable(labels[i], {floorf(segment_width(labels[i]) + spare), extent.y},
                                    {.selected = i == before});
      if (press.clicked) chosen = i;
      draw_segment(press, labels[i], i == before);
    }
  }
  ImGui::EndGroup();
  return chosen != before;
}

bool drop_down(std::string_view name, std::string_view label, float width) {
  const float arrow = px(size::row);
  const Press press = pressable(name, {width, ImGui::GetFrameHeight()});
  const Rect rect = face_of(press.rect);
  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->AddRectFilled(rect.Min, rect.Max,
                      styled(press.hovered || press.touched ? colours().control_hovered : colours().control),
                      px(size::rounding));
  draw_icon(list, Icon::ChevronDown, {rect.Max.x - arrow / 2, rect.GetCenter().y}, px(size::icon),
            styled(colours().muted));
  text_in({rect.Min + px(size::gap, 0), rect.Max - ImVec2{arrow, 0}}, label);
  return press.clicked;
}

bool combo(std::string_view name, Labels labels, int& chosen, float width) {
  float widest = 0;
  for (const std::string_view label : labels) widest = std::max(widest, measure(label).x);
  const bool has_choice = chosen >= 0 && std::cmp_less(chosen, labels.size());
  const bool pressed = drop_down(name, has_choice ? labels[chosen] : "",
                                 chosen_width(width, widest + px(size::gap) + px(size::row)));
  const int before = chosen;
  if (const Popup choices{name, pressed}) {
    for (int i = 0; std::cmp_less(i, labels.size()); ++i) {
      const Id row(i);
      if (menu_item(labels[i], {.checked = i == before})) chosen = i;
    }
  }
  return chosen != before;
}

bool toggle(std::string_view label, bool& on) {
  const auto [press, track] = labelled_switch(label, on, px(30, size::icon));
  const float radius = track.GetHeight() / 2;
  const Colour resting = on ? colours().accent : colours().control_held;
  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->AddRectFilled(track.Min, track.Max, styled(mixed(resting, colours().text, press.hovered ? 0.15F : 0)),
                      radius);
  list->AddCircleFilled({on ? track.Max.x - radius : track.Min.x + radius, track.GetCenter().y},
                        radius - px(2), styled(on ? colours().on_accent : colours().muted));
  return press.clicked;
}

bool checkbox(std::string_view label, bool& on) {
  const auto [press, box] = labelled_switch(label, on, px(size::icon, size::icon));
  const float rounding = px(size::rounding - 1);
  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->AddRectFilled(box.Min, box.Max, styled(on ? colours().accent : colours().sunken), rounding);
  if (on) {
    draw_icon(list, Icon::Check, box.GetCenter(), box.GetWidth() * 0.85F, styled(colours().on_accent));
  } else {
    stroke_rect(list, box, styled(press.hovered ? colours().muted : colours().faint), px(size::hairline),
                rounding);
  }
  return press.clicked;
}

bool slider(std::string_view name, float& value, float least, float most, float width) {
  const Press press = pressable(name, {chosen_width(width, px(size::field_width)), ImGui::GetFrameHeight()});
  claim_drags(Drags::Sideways);
  const float radius = px(for_touch() ? size::row : size::icon) / 2 - px(1);
  const float left = press.rect.Min.x + radius;
  const float right = press.rect.Max.x - radius;
  const float before = value;
  if (press.held && ImGui::IsMouseDown(ImGuiMouseButton_Left) && ImGui::IsMousePosValid() && right > left)
    value = std::lerp(least, most, ImSaturate((ImGui::GetMousePos().x - left) / (right - left)));

  // The knob shows the value that came in, as the caller may round the new one.
  const float share = most > least ? ImSaturate((before - least) / (most - least)) : 0;
  const ImVec2 knob{std::lerp(left, right, share), floorf(press.rect.GetCenter().y)};
  const float half = px(2);
  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->AddRectFilled({left, knob.y - half}, {right, knob.y + half}, styled(colours().control_held), half);
  list->AddRectFilled({left, knob.y - half}, {knob.x, knob.y + half}, styled(colours().accent), half);
  list->AddCircleFilled(
      knob, radius, styled(mixed(colours().accent, colours().text, press.hovered || press.held ? 0.25F : 0)));
  return value != before;
}

bool slider(std::string_view name, int& value, int least, int most, float width) {
  auto exact = static_cast<float>(value);
  if (!slider(name, exact, static_cast<float>(least), static_cast<float>(most), width)) return false;
  const auto nearest = static_cast<int>(std::lround(exact));
  return std::exchange(value, nearest) != nearest;
}

}  // namespace hopscope::ui
