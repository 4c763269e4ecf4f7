#include "imgui_layer/theme/style.hpp"

#include <cmath>
#include <initializer_list>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/theme/fonts.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

void set_style_sizes(ImGuiStyle& style) {
  style.WindowPadding = px(size::padding, size::gap);
  const float margin = (control_height() - font_height(Font::Body)) / 2;
  style.FramePadding =
      for_touch() ? ImVec2{px(size::padding), margin} : ImVec2{px(size::gap), std::floor(margin)};
  style.ItemSpacing = px(size::gap, 6);
  style.ItemInnerSpacing = px(6, size::tight_gap);
  style.CellPadding = px(6, 3);
  style.IndentSpacing = px(size::indent);
  style.ScrollbarSize = px(for_touch() ? size::gap : size::scrollbar);
  style.GrabMinSize = px(size::icon);
  style.WindowMinSize = px(size::gap, size::gap);
  style.DisplaySafeAreaPadding = px(size::tight_gap, size::tight_gap);
  style.WindowBorderSize = style.ChildBorderSize = style.FrameBorderSize = 0;
  style.PopupBorderSize = px(size::hairline);
  style.WindowRounding = style.ChildRounding = 0;
  style.PopupRounding = style.ScrollbarRounding = px(size::panel_rounding);
  style.FrameRounding = style.GrabRounding = style.TabRounding = px(size::rounding);
  style.DisabledAlpha = 0.42F;
  style.CircleTessellationMaxError = 0.12F;  // Discs are large, and their corners would show.
}

void set_style_colours(ImGuiStyle& style, const Palette& with) {
  const auto paint = [&style](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip, ImGuiCol_Tab,
            ImGuiCol_TableRowBg, ImGuiCol_TableHeaderBg});
  paint(with.text, {ImGuiCol_Text});
  paint(with.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(with.faint, {ImGuiCol_ScrollbarGrabHovered});
  paint(with.backdrop, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  paint(with.popup, {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed});
  paint(with.border,
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight});
  paint(with.sunken, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(with.control, {ImGuiCol_Button});
  paint(with.control_hovered, {ImGuiCol_ButtonHovered, ImGuiCol_TabHovered});
  paint(with.control_held, {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab});
  paint(with.row_hovered, {ImGuiCol_HeaderHovered});
  paint(faded(with.row_hovered, 0.5F), {ImGuiCol_TableRowBgAlt});
  paint(with.row_selected, {ImGuiCol_Header, ImGuiCol_HeaderActive});
  paint(faded(with.accent, 0.35F), {ImGuiCol_TextSelectedBg});
  paint(with.accent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered,
         ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive, ImGuiCol_PlotLines,
         ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget});
  paint(with.warning, {ImGuiCol_PlotLinesHovered, ImGuiCol_PlotHistogramHovered});
  paint(with.veil, {ImGuiCol_ModalWindowDimBg});
  compat::colour_tabs_and_focus(style, with.control, with.accent);
}

}  // namespace

ImGuiStyle themed_style() {
  ImGuiStyle style;
  set_style_sizes(style);
  set_style_colours(style, colours());
  return style;
}

}  // namespace hopscope::ui
