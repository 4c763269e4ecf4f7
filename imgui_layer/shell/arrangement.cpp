#include "imgui_layer/shell/arrangement.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_board_width = 420;
constexpr float least_cell_height = 255;
constexpr float least_touch_cell_height = 360;
constexpr float left_dock_part = 0.45F;

float least_dock_width() { return px(for_touch() ? 330 : 260); }

using Panels = std::vector<const Panel*>;

// Parts of the window are whole pixels wide, with a gap between them.
Rect left_part(Rect& area, float width) { return cut_left(area, std::floor(width), px(size::gap)); }
Rect right_part(Rect& area, float width) { return cut_right(area, std::floor(width), px(size::gap)); }
Rect top_part(Rect& area, float height) { return cut_top(area, std::floor(height), px(size::gap)); }

// One above another, as many as have room. The rest join the last as tabs.
std::vector<Cell> stacked(Rect area, const Panels& panels, const LayoutRequest& request) {
  const auto room = static_cast<std::size_t>(
      std::max(1.0F, area.GetHeight() / px(for_touch() ? least_touch_cell_height : least_cell_height)));
  std::vector<Cell> cells;
  for (const Panel* panel : panels) {
    const bool joins = !cells.empty() && (panel->stacking == Stacking::JoinsAbove ||
                                          cells.back().panels.front()->stacking == Stacking::TakesRest);
    if (cells.size() < room && !joins) cells.emplace_back();
    cells.back().panels.push_back(panel);
  }
  // A cell of tabs is as tall as the tallest of them would be.
  const auto weight_of = [&](const Cell& cell) {
    float weight = 0;
    for (const Panel* panel : cell.panels) weight = std::max(weight, request.weight(*panel));
    return weight;
  };
  float total = 0;
  for (const Cell& cell : cells) total += weight_of(cell);
  const float height = area.GetHeight() - px(size::gap) * (static_cast<float>(cells.size()) - 1);
  for (Cell& cell : cells)
    cell.rect = &cell == &cells.back() ? area : top_part(area, height * weight_of(cell) / total);
  return cells;
}

Panels all_panels(const LayoutRequest& request) {
  Panels panels = request.left;
  panels.insert(panels.end(), request.right.begin(), request.right.end());
  return panels;
}

Arrangement in_columns(Rect area, const LayoutRequest& request) {
  const float width = area.GetWidth();
  const float least = least_dock_width();
  const float spare =
      width - std::max(area.GetHeight() - request.board_extras, px(least_board_width)) - 2 * px(size::gap);
  const auto dock_width = [&](float share, float natural, float reserved) {
    const float most = area.GetWidth() - px(least_board_width) - px(size::gap) - reserved;
    return std::max(least, std::min(share > 0 ? share * width : std::min(natural, width * 0.36F), most));
  };
  Arrangement result{.has_columns = true};
  if (!request.left.empty()) {
    const float reserved = request.right.empty() ? 0 : least + px(size::gap);
    result.left = stacked(left_part(area, dock_width(request.left_share, spare * left_dock_part, reserved)),
                          request.left, request);
  }
  if (!request.right.empty()) {
    result.right = stacked(right_part(area, dock_width(request.right_share, spare * (1 - left_dock_part), 0)),
                           request.right, request);
  }
  result.board_area = area;
  return result;
}

Arrangement upright(Rect area, const LayoutRequest& request) {
  Arrangement result;
  result.board_area =
      top_part(area, std::min(area.GetWidth() + request.board_extras,
                              area.GetHeight() * (request.enlarged != nullptr ? 0.48F : 0.66F)));
  if (request.enlarged != nullptr) {
    result.right = {{area, {request.enlarged}}};
  } else if (request.left.empty() || request.right.empty() ||
             area.GetWidth() < (for_touch() ? 2.1F : 2.6F) * least_dock_width()) {
    result.right = {{area, all_panels(request)}};
  } else {
    result.left = {{left_part(area, (area.GetWidth() - px(size::gap)) / 2), request.left}};
    result.right = {{area, request.right}};
  }
  return result;
}

Arrangement beside(Rect area, const LayoutRequest& request) {
  const float most = area.GetWidth() * (request.enlarged != nullptr ? 0.38F : 0.6F);
  const float wanted =
      std::max(std::min(area.GetHeight() - request.board_extras, most), px(least_board_width));
  Arrangement result{.board_area = left_part(area, std::min(wanted, area.GetWidth() * 0.6F))};
  result.right = {{area, request.enlarged != nullptr ? Panels{request.enlarged} : all_panels(request)}};
  return result;
}

}  // namespace

bool has_room_for_columns(const Rect& area) {
  return area.GetWidth() >=
         std::max(area.GetHeight(), 2 * (least_dock_width() + px(size::gap)) + px(least_board_width));
}

Arrangement arrange(const Rect& area, const LayoutRequest& request) {
  if (request.left.empty() && request.right.empty()) return {.board_area = area};
  if (area.GetHeight() > area.GetWidth()) return upright(area, request);
  return has_room_for_columns(area) && request.enlarged == nullptr ? in_columns(area, request)
                                                                   : beside(area, request);
}

}  // namespace hopscope::ui
