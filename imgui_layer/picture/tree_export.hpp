// The picture of a search, or of two side by side, as a figure for slides or a handout.
#pragma once

#include <span>
#include <string>

#include "imgui_layer/picture/tree_painter.hpp"

namespace hopscope::ui {

struct TitledTree {
  std::string title;
  TreeScene scene;
};

// It is as wide as it must be for every node to have its labels.
std::string trees_svg(std::span<const TitledTree> trees, std::string_view caption);

}  // namespace hopscope::ui
