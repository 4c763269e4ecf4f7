// Every colour in the program, by name, in dark and light.
#pragma once

#include <array>
#include <cstdint>

#include "imgui_layer/graphics/chessman_shapes.hpp"
#include "imgui_layer/graphics/colour.hpp"

namespace hopscope::ui {

enum class Shade : std::uint8_t { Dark, Light };

struct DiscPaint {
  Colour face;
  Colour rim;
  Colour mark;
  Colour crown;
};

struct Palette {
  // Surfaces, from the back to the front.
  Colour backdrop;
  Colour panel;
  Colour sunken;  // Text fields, tracks and wells.
  Colour control;
  Colour control_hovered;
  Colour control_held;
  Colour popup;
  Colour border;
  Colour row_hovered;
  Colour row_selected;
  Colour veil;  // Over whatever a dialog covers.
  Colour shadow;

  Colour text;
  Colour muted;
  Colour faint;  // What is switched off or was never reached; too dim for anything that must be read.

  // These read as text on a panel, and carry `on_accent` text as fills.
  Colour accent;
  Colour good;
  Colour warning;
  Colour danger;
  Colour on_accent;

  // The two sides in a picture of a search.
  Colour max_node;
  Colour min_node;

  // The board. Its marks suit both kinds of square.
  Colour light_square;
  Colour dark_square;
  Colour on_light_square;  // Coordinates.
  Colour on_dark_square;
  Colour board_frame;
  Colour last_move;
  Colour lit_square;
  Colour forced_ring;
  Colour key_cursor;
  Colour hop_path;
  Colour other_path;  // A hop that the move on show did not make.
  Colour enemy_capture;
  Colour own_capture;
  Colour advice;     // The engine's and the hints' arrows, and goals.
  Colour tag;        // Under a label on the board.
  Colour on_mark;    // Numbers and signs on a board mark.
  Colour side_edge;  // The left and right edges, which the torus joins.
  Colour end_edge;   // The near and far edges, likewise.
  Colour wall;
  std::array<Colour, 4> inks;  // For drawing on the board: green, red, blue and yellow.

  DiscPaint red_disc;
  DiscPaint black_disc;
  DiscPaint white_disc;
  ChessmanColours white_chessman;
  ChessmanColours black_chessman;
};

const Palette& palette(Shade shade);

}  // namespace hopscope::ui
