#include "imgui_layer/shell/phone_layout.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_tablet_side = 600;
// An upright screen with the keyboard over it may be wider than it is tall, but is never this wide.
constexpr float least_sideways_width = 540;
constexpr float least_column_width = 280;
constexpr float least_width_beside_rail = 320;
constexpr float tab_bar_height = 50;
constexpr float tab_rail_width = 56;
constexpr float status_stretch = 24;
// Of what the board and a raised panel have between them, the most that the panel takes.
constexpr float raised_panel_share = 0.54F;

// Whole pixels a square keep every edge sharp.
Rect board_in(const Rect& room) {
  const float side =
      std::max(1.0F, std::floor(std::min(room.GetWidth(), room.GetHeight()) / board_size)) * board_size;
  const ImVec2 corner = snapped(room.GetCenter() - ImVec2{side, side} / 2);
  return {corner, corner + ImVec2{side, side}};
}

void stack_upright(Rect room, PhoneRequest request, PhoneLayout& layout) {
  const auto beside_strips = [&] {
    return room.GetHeight() - request.above - request.below - request.status;
  };
  float side = std::min(room.GetWidth(), beside_strips());
  bool has_panel = request.raised;
  if (!request.raised) {
    request.above += std::min(request.above_stretch, beside_strips() - side);
    has_panel = beside_strips() - side >= request.panel_height;
    if (!has_panel) request.status += std::min(px(status_stretch), beside_strips() - side);
    if (!has_panel) cut_top(room, std::floor((beside_strips() - side) / 2));
  } else if (beside_strips() - side < request.panel_height) {
    request.above = 0;
    if (!request.keeps_below) request.below = 0;
    const float panel = std::min(request.panel_height, beside_strips() * raised_panel_share);
    side = std::floor(std::min(room.GetWidth(), beside_strips() - panel));
  }
  layout.board.above = cut_top(room, request.above);
  layout.board.squares = board_in(cut_top(room, side));
  layout.board.below = cut_top(room, request.below);
  layout.board.status = cut_top(room, request.status);
  if (has_panel) layout.panel = room;
}

// The column beside the board, with a seat at each end.
void stack_sideways(Rect room, const PhoneRequest& request, PhoneLayout& layout) {
  if (!request.raised || request.keeps_below) layout.board.below = cut_bottom(room, request.below);
  layout.board.status = cut_bottom(room, request.status);
  if (!request.raised) {
    const float height = request.above_stretch > 0 ? room.GetHeight() : request.above;
    layout.board.above = cut_top(room, height, px(size::tight_gap));
  }
  if (request.raised || room.GetHeight() >= request.panel_height) {
    layout.panel = room;
  } else {
    layout.board.status.Min.y = std::min(layout.board.status.Min.y, room.Min.y);
  }
}

}  // namespace

bool is_phone_sized(const Rect& screen) {
  return std::min(screen.GetWidth(), screen.GetHeight()) < px(least_tablet_side);
}

PhoneLayout lay_out_phone(const Rect& screen, const PhoneRequest& request) {
  PhoneLayout layout;
  Rect room = screen;
  const bool sideways = room.GetWidth() > room.GetHeight() && room.GetWidth() >= px(least_sideways_width);
  if (sideways) {
    const float side = std::min(room.GetHeight(), room.GetWidth() - px(least_column_width + size::tight_gap));
    layout.board.squares = board_in(cut_left(room, side, px(size::tight_gap)));
  }
  const bool has_rail = sideways && room.GetWidth() >= px(least_width_beside_rail + tab_rail_width);
  layout.tabs = has_rail ? cut_right(room, px(tab_rail_width), px(size::tight_gap))
                         : cut_bottom(room, px(tab_bar_height));
  layout.top_bar = cut_top(room, control_height() + px(2));
  layout.content = room;
  sideways ? stack_sideways(room, request, layout) : stack_upright(room, request, layout);
  return layout;
}

}  // namespace hopscope::ui
