#include "imgui_layer/stepper/transport.hpp"

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

std::string hop_count_text(int played, int length) { return fmt::format("hop {}/{}", played, length); }

// It does not change while a move is stepped through, so no button shifts under the pointer.
float hop_count_width(const std::optional<app::JumpPath>& path) {
  const int widest = path && path->length() > 9 ? 20 : 4;
  return measure(hop_count_text(widest, widest), Font::Small).x + px(size::gap);
}

void draw_hop_count(const std::optional<app::JumpPath>& path) {
  const Rect rect =
      place_item({hop_count_width(path), ImGui::GetFrameHeight()}, ImGui::GetStyle().FramePadding.y);
  std::string count = "start";
  if (path && path->move.is_step() && !path->in_hand) {
    count = "step";
  } else if (path) {
    count = hop_count_text(path->played, path->length());
  }
  text_in(rect, count, {.font = Font::Small}, 0.5F);
}

void draw_backward_buttons(app::Stepper& stepper, bool to_the_end) {
  if (to_the_end && icon_button(Icon::First, "To the first hop", {.enabled = stepper.can_go_back()}))
    stepper.to_start();
  if (icon_button(Icon::ChevronLeft, "Back a hop", {.enabled = stepper.can_go_back()})) stepper.back();
}

void draw_forward_buttons(app::Stepper& stepper, bool to_the_end) {
  if (icon_button(Icon::ChevronRight, "Forward a hop", {.enabled = stepper.can_go_forward()}))
    stepper.forward();
  if (to_the_end && icon_button(Icon::Last, "To the last hop", {.enabled = stepper.can_go_forward()}))
    stepper.to_end();
}

}  // namespace

void draw_transport(app::Stepper& stepper) {
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const bool can_step = stepper.can_go_back() || stepper.can_go_forward();
  const Flow row(0, FLT_MAX);
  // Where room is short, the slider is the way to either end.
  const bool roomy = ImGui::GetContentRegionAvail().x >= 8 * ImGui::GetFrameHeight();
  draw_backward_buttons(stepper, roomy);
  if (stepper.is_playing()) {
    if (icon_button(Icon::Pause, "Pause the hops", {.kind = ButtonKind::Normal})) stepper.pause();
  } else if (icon_button(Icon::Play, "Play the hops", {.kind = ButtonKind::Normal, .enabled = can_step})) {
    stepper.play();
  }
  draw_forward_buttons(stepper, roomy);

  const std::optional<app::JumpPath> path = stepper.path();
  const float width = right - ImGui::GetItemRectMax().x - hop_count_width(path) - px(size::tight_gap);
  {
    const Disabled disabled(!can_step || !path);
    int hop = path ? path->played : 0;
    if (slider("Scrub through the hops", hop, 0, path ? path->length() : 0, std::max(width, row_height())))
      stepper.go_to(stepper.location().ply, hop);
  }
  draw_hop_count(path);
}

void draw_compact_transport(app::Stepper& stepper) {
  // Finger-sized buttons would leave the line no room for its words.
  draw_backward_buttons(stepper, !for_touch());
  draw_hop_count(stepper.path());
  draw_forward_buttons(stepper, !for_touch());
}

}  // namespace hopscope::ui
