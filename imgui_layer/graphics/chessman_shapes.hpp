// The chessmen of Noto Sans Symbols2 as outlines and as pixels. Nothing here needs a window.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "imgui_layer/graphics/colour.hpp"
#include "imgui_layer/graphics/image.hpp"

namespace hopscope::ui {

// In Unicode's order.
enum class Figure : std::uint8_t { King, Queen, Rook, Bishop, Knight, Pawn };

struct ChessmanColours {
  Colour fill = 0;  // The silhouette.
  Colour ink = 0;   // The glyph on top of it.

  auto operator<=>(const ChessmanColours&) const = default;
};

struct Chessman {
  Figure figure = Figure::King;
  bool white = true;
  ChessmanColours colours;

  auto operator<=>(const Chessman&) const = default;
};

// A quadratic curve from the point before. A straight one has its control point at its end.
struct Curve {
  ImVec2 control;
  ImVec2 to;
};

// A closed loop, which starts where its last curve ends.
using Contour = std::vector<Curve>;

// Centred in a board square that runs from (0, 0) at the top left to (1, 1). Fill by non-zero winding.
struct ChessmanShape {
  std::vector<Contour> silhouette;  // Painted first, so that the square never shows through.
  std::vector<Contour> glyph;
};

const ChessmanShape& chessman_shape(Chessman man);

// The man on a clear square that is `size` pixels wide.
Image rasterise_chessman(Chessman man, int size);

}  // namespace hopscope::ui
