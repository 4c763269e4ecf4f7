// A small floating card, which takes the clicks that land on it.
#pragma once

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

// It is as tall as its content. `pivot` says which of its points lies at `position`: (0.5, 0.5) is its
// centre.
class Card {
 public:
  Card(const char* id, ImVec2 position, ImVec2 pivot, float width);
  ~Card();
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
};

}  // namespace hopscope::ui
