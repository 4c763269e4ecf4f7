// Where a flat board lies on a canvas, and which way up.
#pragma once

#include <cmath>
#include <optional>

#include "app/board/arc_shape.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

struct BoardFrame {
  Rect rect;  // of the 64 squares
  Side near_side = Side::First;

  [[nodiscard]] float square_size() const { return rect.GetWidth() / board_size; }

  [[nodiscard]] ImVec2 at(app::Point point) const {
    const app::Point turned = app::seen_from(near_side, point);
    return {rect.Min.x + turned.x * square_size(), rect.Max.y - turned.y * square_size()};
  }
  [[nodiscard]] ImVec2 at(Square square) const { return at(app::centre_of(square)); }
  [[nodiscard]] Rect rect_of(Square square) const {
    return centred(at(square), {square_size(), square_size()});
  }

  [[nodiscard]] app::Point point_at(ImVec2 pixel) const {
    return app::seen_from(near_side,
                          {(pixel.x - rect.Min.x) / square_size(), (rect.Max.y - pixel.y) / square_size()});
  }
  // From a1, as if the board went on past its edges.
  [[nodiscard]] Offset cell_at(ImVec2 pixel) const {
    const app::Point point = point_at(pixel);
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
  }
  [[nodiscard]] std::optional<Square> square_at(ImVec2 pixel) const {
    if (!rect.Contains(pixel)) return std::nullopt;
    const app::Point point = point_at(pixel);
    const auto cell = [](float coordinate) { return std::min(static_cast<int>(coordinate), board_size - 1); };
    return hopscope::square_at(cell(point.x), cell(point.y));
  }
};

}  // namespace hopscope::ui
