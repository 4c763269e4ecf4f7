#include "imgui_layer/widgets/button_row.hpp"

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/platform/compat.hpp"

namespace hopscope::ui {
namespace {

float& remembered(const char* what) { return *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(what)); }

}  // namespace

RightAligned::RightAligned(std::string_view name, Rect& room, float gap)
    : id_(name),
      room_(room),
      expected_(remembered("width"), remembered("height")),
      corner_(snapped({room.Max.x - expected_.x, room.GetCenter().y - expected_.y / 2})) {
  move_cursor(corner_);
  ImGui::BeginGroup();
  flow_.emplace(gap, 2 * ImGui::GetIO().DisplaySize.x);
}

RightAligned::~RightAligned() {
  flow_.reset();
  // Not the size of the group, which in Dear ImGui 1.92 reaches to the item before it if it has none of its
  // own.
  const ImVec2 size = ImGui::GetCurrentWindowRead()->DC.CursorMaxPos - corner_;
  ImGui::EndGroup();
  if (size.x != expected_.x || size.y != expected_.y) want_frame_in(0);
  remembered("width") = size.x;
  remembered("height") = size.y;
  if (size.x > 0) room_.Max.x = std::max(room_.Min.x, room_.Max.x - size.x - px(size::gap));
}

}  // namespace hopscope::ui
