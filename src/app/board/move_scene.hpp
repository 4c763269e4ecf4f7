// Putting positions and moves into a scene.
#pragma once

#include "app/board/cursor.hpp"
#include "app/board/scene.hpp"

namespace hopscope::app {

void add_pieces(Scene& scene, const Placement& pieces);

Arc arc_of(Arc::Kind kind, Hop hop);
// The arcs of a whole move, numbered if it has several.
void add_arcs(Scene& scene, Arc::Kind kind, const Position& position, const Move& move, float strength = 1);
// Marks the piece that a hop takes, as an enemy or as the mover's own.
void mark_victim(Scene& scene, const Position& position, Hop hop);

// The board part of the way through a move, with its path and the ghosts of the pieces taken. `progress` runs
// from 0 to the move's length, and between whole numbers the piece is in the air.
void add_move(Scene& scene, const Position& before, const Move& move, float progress);
// Likewise for a chain that is still in the hand, where nothing has been kinged or promoted.
void add_unfinished_move(Scene& scene, const Position& before, const Move& so_far, float progress);

void add_location(Scene& scene, const LineLocation& location);

// Of more than a board can show, the latest.
void add_drawings(Scene& scene, std::span<const Drawing> drawings);

}  // namespace hopscope::app
