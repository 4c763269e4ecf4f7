// A row of widgets that ends at the right of a rectangle.
#pragma once

#include <optional>

#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

// While it lives, the kit's widgets run from left to right, centred from top to bottom in `room`. The row is
// placed by its size in the frame before. When it ends, `room` shrinks to what is left beside it.
class RightAligned {
 public:
  RightAligned(std::string_view name, Rect& room, float gap = px(size::tight_gap));
  ~RightAligned();
  RightAligned(const RightAligned&) = delete;
  RightAligned& operator=(const RightAligned&) = delete;

 private:
  Id id_;
  Rect& room_;
  ImVec2 expected_;
  ImVec2 corner_;
  std::optional<Flow> flow_;
};

}  // namespace hopscope::ui
