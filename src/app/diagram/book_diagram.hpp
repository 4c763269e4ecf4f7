// A board in pure black and white, as books print it, so that a photocopy loses nothing.
#pragma once

#include "app/diagram/shapes.hpp"

namespace hopscope::app {

// The board runs from (0, 0) to (8, 8), and the names of its squares stand in a margin this wide.
inline constexpr float book_margin = 0.6F;

struct BookDiagram {
  struct Impression {
    const Stamp* stamp = nullptr;  // it lasts as long as the program
    Point at;
  };

  std::vector<Impression> impressions;
  std::vector<Shape> drawings;  // on top, and cut off at the board's edge
};

// Tints and ghosts are left out. Each ink has its own kind of line and mark, in place of its colour.
BookDiagram book_diagram(const Scene& scene);

}  // namespace hopscope::app
