// The pieces of both games, drawn boldly enough for a photocopy of a small diagram.
#pragma once

#include "app/diagram/shapes.hpp"

namespace hopscope::app {

// Black's pieces are solid, and White's hollow. Black is the first side in checkers, as in its books.
bool is_printed_solid(Game game, Side side);

// Centred on (0, 0), with a white rim that clears the square's hatching.
const Stamp& book_piece(Kind kind, bool is_solid);

}  // namespace hopscope::app
