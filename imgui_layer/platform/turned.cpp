#include "imgui_layer/platform/turned.hpp"

#include <cassert>

namespace hopscope::ui {
namespace {

const Turned* current_turn = nullptr;

}  // namespace

Turned::Turned(const Rect& region, bool active)
    : list_(ImGui::GetWindowDrawList()),
      twice_centre_(snapped(region.Min + region.Max)),  // Whole, so that text stays on the pixel grid.
      first_vertex_(list_->VtxBuffer.Size),
      first_index_(list_->IdxBuffer.Size) {
  if (!active) return;
  assert(current_turn == nullptr);
  current_turn = this;
  Rect visible = region;
  visible.ClipWithFull(ImGui::GetCurrentWindow()->ClipRect);
  const Rect clip = mirrored(visible);
  ImGui::PushClipRect(clip.Min, clip.Max, false);
  mirror_pointer();
}

Turned::~Turned() {
  if (current_turn != this) return;
  current_turn = nullptr;
  mirror_pointer();
  ImGui::PopClipRect();
  for (int i = first_vertex_; i < list_->VtxBuffer.Size; ++i)
    list_->VtxBuffer[i].pos = mirrored(list_->VtxBuffer[i].pos);
  for (ImDrawCmd& command : list_->CmdBuffer) {
    if (command.IdxOffset >= first_index_ && command.ElemCount > 0)
      command.ClipRect = mirrored(Rect(command.ClipRect)).ToVec4();
  }
}

void Turned::mirror_pointer() const {
  ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsMousePosValid()) io.MousePos = mirrored(io.MousePos);
  for (ImVec2& pressed_at : io.MouseClickedPos) pressed_at = mirrored(pressed_at);
  io.MouseDelta *= -1.0F;
}

bool Turned::is_active() { return current_turn != nullptr; }

ImVec2 Turned::on_screen(ImVec2 point) { return on_screen(Rect{point, point}).Min; }

Rect Turned::on_screen(const Rect& rect) {
  const bool turned = current_turn != nullptr && current_turn->list_ == GImGui->CurrentWindow->DrawList;
  return turned ? current_turn->mirrored(rect) : rect;
}

}  // namespace hopscope::ui
