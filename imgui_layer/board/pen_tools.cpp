#include "imgui_layer/board/pen_tools.hpp"

#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr std::array<std::string_view, all_inks.size()> ink_names{"Green", "Red", "Blue", "Yellow"};

bool ink_switch(Ink ink, bool on) {
  const std::string_view name = ink_names.at(static_cast<std::size_t>(ink));
  const Press press = pressable(name, {control_height(), control_height()}, {.selected = on});
  highlight(press, on, true);
  ImGui::GetWindowDrawList()->AddCircleFilled(press.rect.GetCenter(), press.rect.GetHeight() * 0.28F,
                                              ink_colour(ink));
  tooltip(name);
  return press.clicked;
}

}  // namespace

void pen_tools(app::Pen& pen) {
  const Id id("pen");
  for (const Ink ink : all_inks) {
    if (ink_switch(ink, pen.ink() == ink)) pen.choose(ink);
  }
  if (button("Clear", {.enabled = !pen.drawings().empty()})) pen.rub_out_all();
  if (button("Done", {.kind = ButtonKind::Primary})) pen.put_down();
}

Ink ink_of_held_keys(Ink with_none) {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.KeyShift || io.KeyCtrl) return io.KeyAlt ? Ink::Yellow : Ink::Red;
  return io.KeyAlt ? Ink::Blue : with_none;
}

}  // namespace hopscope::ui
