#include "imgui_layer/shell/tab_bar.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_tab_width = 50;
constexpr float tab_icon_size = 20;
constexpr float tab_icon_lift = 8;
constexpr float tab_pill_width = 44;
constexpr float tab_pill_height = 26;
constexpr float tab_dot_radius = 4;

bool draw_tab(std::string_view name, const PhoneTab& tab, const Rect& rect, bool current, bool flagged) {
  move_cursor(rect.Min);
  const Press press = pressable(name, rect.GetSize(), {.selected = current});
  ImDrawList* const list = ImGui::GetWindowDrawList();
  const ImVec2 icon = snapped(rect.GetCenter() - px(0, tab_icon_lift));
  const Rect pill = centred(icon, px(tab_pill_width, tab_pill_height));
  if (current || press.touched)
    list->AddRectFilled(pill.Min, pill.Max, current ? colours().row_selected : colours().row_hovered,
                        pill.GetHeight());
  draw_icon(list, tab.icon, icon, px(tab_icon_size), current ? colours().accent : colours().muted);
  if (flagged)
    list->AddCircleFilled(icon + px(size::padding, -size::gap), px(tab_dot_radius), colours().accent);
  draw_label({{rect.Min.x, pill.Max.y}, {rect.Max.x, pill.Max.y + line_pitch(Font::SmallStrong)}}, tab.label,
             current ? colours().text : colours().muted, Font::SmallStrong, 0.5F);
  return press.clicked;
}

}  // namespace

std::optional<const Panel*> draw_tab_bar(Rect rect, std::span<const Panel* const> panels,
                                         const Panel* current, const Panel* flagged) {
  const bool is_rail = rect.GetHeight() > rect.GetWidth();
  // It runs on under the system's bar, to the edge of the screen.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::GetWindowDrawList()->AddRectFilled({rect.Min.x, is_rail ? 0 : rect.Min.y}, screen, colours().popup);

  const float length = is_rail ? rect.GetHeight() : rect.GetWidth();
  const float least = is_rail ? control_height() : px(least_tab_width);
  const std::size_t places =
      std::min(panels.size() + 1, static_cast<std::size_t>(std::max(2.0F, length / least)));
  const float pitch = std::floor(length / static_cast<float>(places));
  const auto next_place = [&] { return is_rail ? cut_top(rect, pitch) : cut_left(rect, pitch); };
  const std::size_t shown = places > panels.size() ? panels.size() : places - 2;

  std::optional<const Panel*> tapped;
  if (draw_tab("Board", {.icon = Icon::Board, .label = "Board"}, next_place(), current == nullptr, false))
    tapped = nullptr;
  for (const Panel* panel : panels.first(shown)) {
    if (draw_tab(fmt::format("{} tab", panel->title), panel->tab, next_place(), panel == current,
                 panel == flagged))
      tapped = panel;
    tooltip(for_pointer(panel->help));
  }
  const std::span<const Panel* const> rest = panels.subspan(shown);
  if (rest.empty()) return tapped;
  const bool asked = draw_tab("More panels", {.icon = Icon::More, .label = "More"}, next_place(),
                              std::ranges::count(rest, current) > 0, std::ranges::count(rest, flagged) > 0);
  if (const Popup more{"More panels", asked}) {
    for (const Panel* panel : rest) {
      if (menu_item(panel->title, {.checked = panel == current})) tapped = panel;
    }
  }
  return tapped;
}

}  // namespace hopscope::ui
