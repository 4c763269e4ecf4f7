// A picture in black and white, as a list of plain shapes that an SVG or a canvas can show. Lengths are in
// squares, and y runs down.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/board/scene.hpp"

namespace hopscope::app {

struct Shape {
  enum class Kind : std::uint8_t { Polygon, Line, Loop, Disc, Text };
  enum class Tint : std::uint8_t { Black, White };

  Kind kind{};
  Tint tint{};
  std::vector<Point> points;  // for a disc or a text, its middle
  float size = 0;             // the width of a line or a loop, the radius of a disc, or the size of type
  std::string text;
};

// Shapes that come again and again, such as a piece, and so are written once on a page.
struct Stamp {
  std::string id;
  std::vector<Shape> shapes;
};

}  // namespace hopscope::app
