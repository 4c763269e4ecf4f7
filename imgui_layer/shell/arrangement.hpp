// Divides the window among the board and the panels. It is geometry alone, and draws nothing.
#pragma once

#include <vector>

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

// A place for a panel, or for several as tabs.
struct Cell {
  Rect rect;
  std::vector<const Panel*> panels;
};

struct LayoutRequest {
  std::vector<const Panel*> left;
  std::vector<const Panel*> right;
  const Panel* enlarged = nullptr;
  float board_extras = 0;  // the height of the strips and the status line
  // Each dock's share of the width; 0 leaves it what the board does not need.
  float left_share = 0;
  float right_share = 0;
  std::function<float(const Panel&)> weight;
};

// The board, and what sits against it. A strip that is not shown has no height.
struct BoardPlaces {
  Rect above;
  Rect squares;
  float border = 0;
  Rect below;
  Rect status;
};

struct Arrangement {
  Rect board_area;  // the board, with its strips and status line
  std::vector<Cell> left;
  std::vector<Cell> right;
  bool has_columns = false;  // the docks flank the board, and their edges can be dragged
};

// Whether the docks would flank the board, with no panel enlarged.
bool has_room_for_columns(const Rect& area);
Arrangement arrange(const Rect& area, const LayoutRequest& request);

}  // namespace hopscope::ui
