// The hops that some pieces could make, drawn on a position that is being set up.
#pragma once

#include <vector>

#include "app/board/scene.hpp"
#include "rules/play/position.hpp"

namespace hopscope::app {

// For pieces of the side to move. A knight may have millions, so these are only the nearest few.
std::vector<Hop> nearest_hops(const Position& position, Bitboard pieces);

void add_hops(Scene& scene, Arc::Kind kind, const Position& position, const std::vector<Hop>& hops);
// Draws as blocked each hop that is in `before` and not in `now`.
void add_lost_hops(Scene& scene, const std::vector<Hop>& before, const std::vector<Hop>& now);

}  // namespace hopscope::app
