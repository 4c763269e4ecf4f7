// The Puzzles tab of the Contents panel: the rating, what kind of puzzle is wanted, and those to come and
// done.
#pragma once

#include "app/learn/learn.hpp"

namespace hopscope::ui {

// Returns whether a puzzle was chosen from the list.
bool draw_puzzles_page(app::Learn& learn, bool& shows_progress);

}  // namespace hopscope::ui
