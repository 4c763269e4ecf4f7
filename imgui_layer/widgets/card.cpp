#include "imgui_layer/widgets/card.hpp"

#include <algorithm>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

Card::Card(const char* id, ImVec2 position, ImVec2 pivot, float width) {
  const Rect room = safe_area();
  width = std::min(width, room.GetWidth());
  const ImGuiWindow* const before = ImGui::FindWindowByName(id);
  const ImVec2 extent{width, before != nullptr ? before->Size.y : 0};
  position = ImClamp(position, room.Min + extent * pivot, room.Max - extent * (ImVec2{1, 1} - pivot));
  ImGui::SetNextWindowPos(snapped(position), ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, room.GetHeight()});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(size::padding, size::padding));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(size::panel_rounding));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(size::hairline));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, colours().popup);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(3);
  // It spends its first frames measuring itself.
  if (ImGui::GetCurrentWindowRead()->Hidden || ImGui::IsWindowAppearing()) want_frame_in(0);
}

Card::~Card() { ImGui::End(); }

}  // namespace hopscope::ui
