#include "imgui_layer/widgets/item.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/platform/gestures.hpp"
#include "imgui_layer/theme/fonts.hpp"
#include "imgui_layer/widgets/landmarks.hpp"

namespace hopscope::ui {
namespace {

Flow* current_flow = nullptr;

int text_identity(std::string_view text) { return static_cast<int>(std::hash<std::string_view>{}(text)); }

}  // namespace

Colour tone_colour(Tone tone) {
  switch (tone) {
    case Tone::Plain: break;
    case Tone::Muted: return colours().muted;
    case Tone::Accent: return colours().accent;
    case Tone::Good: return colours().good;
    case Tone::Warning: return colours().warning;
    case Tone::Danger: return colours().danger;
  }
  return colours().text;
}

Id::Id(std::string_view text) : Id(text_identity(text)) {}

Flow::Flow(float gap, float width)
    : outer_(std::exchange(current_flow, this)),
      window_(ImGui::GetCurrentWindowRead()),
      gap_(gap),
      right_(ImGui::GetCursorScreenPos().x + chosen_width(width, 0)) {}

Flow::~Flow() { current_flow = outer_; }

void Flow::make_room(float width) {
  Flow* const flow = current_flow;
  if (flow == nullptr || flow->window_ != ImGui::GetCurrentWindowRead()) return;
  const float left = flow->window_->DC.CursorPosPrevLine.x + flow->gap_;
  if (!std::exchange(flow->first_, false) && left + width <= flow->right_) ImGui::SameLine(0, flow->gap_);
  ImGui::AlignTextToFramePadding();
}

Rect place_item(ImVec2 size, float text_top) {
  Flow::make_room(size.x);
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const bool alone = window.DC.CurrLineSize.y == 0;
  const float drop = alone ? 0 : floorf(std::max(0.0F, window.DC.CurrLineTextBaseOffset - text_top));
  const ImVec2 corner = window.DC.CursorPos + ImVec2{0, drop};
  const Rect rect{corner, corner + size};
  ImGui::ItemSize(text_top < 0 ? size + ImVec2{0, drop} : size, text_top);
  ImGui::ItemAdd(rect, 0);
  return rect;
}

Press pressable(ImGuiID id, std::string_view name, ImVec2 size, PressOptions options) {
  size = ImMax(size, {target(0), target(0)});
  Flow::make_room(size.x);
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  // A finger-sized control's margins are not always whole, as it has to be exactly that tall.
  const float margin = std::max(0.0F, (size.y - font_height(Font::Body)) / 2);
  const float text_top = for_touch() ? margin : floorf(margin);
  const ImVec2 corner =
      window.DC.CursorPos + ImVec2{0, floorf(std::max(0.0F, window.DC.CurrLineTextBaseOffset - text_top))};
  Press press{.rect = {corner, corner + size}};
  ImGui::ItemSize(size, text_top);
  press.visible = !window.SkipItems && ImGui::ItemAdd(press.rect, id);
  if (!press.visible) return press;
  press.clicked = ImGui::ButtonBehavior(press.rect, id, &press.hovered, &press.held,
                                        options.overlappable ? overlappable_button : 0);
  press.touched = is_under_finger(press.rect);
  if (options.overlappable) allow_overlap();
  compat::draw_focus_ring(press.rect, id);
  control_landmark(name, press.rect, options.selected);
  return press;
}

Press pressable(std::string_view name, ImVec2 size, PressOptions options) {
  return pressable(ImGui::GetCurrentWindow()->GetID(text_identity(name)), name, size, options);
}

bool begin_well(const char* id, float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, height},
                                            colours().sunken, px(size::rounding));
  return begin_child(id, {0, height}, false, ImGuiWindowFlags_NoBackground);
}

void scroll_into_view(float top, float height) {
  ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight())));
  want_frame_in(0);
}

Rect face_of(Rect control) {
  if (for_touch()) control.Expand({0, -px(size::leading)});
  return control;
}

Rect safe_area() {
  const Insets insets = Host::current().safe_area_insets();
  return {snapped({insets.left, insets.top}),
          snapped(ImGui::GetIO().DisplaySize - ImVec2{insets.right, insets.bottom})};
}

float chosen_width(float width, float natural) {
  if (width < 0) return std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  return width > 0 ? width : natural;
}

}  // namespace hopscope::ui
