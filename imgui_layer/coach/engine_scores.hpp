// The scores that a game's own engines gave, as a match saves them, and the way to those engines' trees.
#pragma once

#include <string>

#include "app/coach/review.hpp"
#include "imgui_layer/coach/coach_view.hpp"

namespace hopscope::ui {

// A side's mark on the graph. Its shape tells it apart, as well as its colour.
void draw_player_mark(ImDrawList* list, ImVec2 centre, Side side);

// "Tiny's own score for Red: +1.16 at depth 8, in 0.022 s", or nothing if the move has none.
std::string own_score_text(const Wording& words, const app::Review& review, int ply);

// Under the graph: whose each curve is, and a button for the tree at the losing move, or else at the chosen
// one.
void draw_engine_scores_key(const CoachDeps& deps, app::Review& review);
// For a menu: the mover's tree at the chosen move.
void chosen_tree_item(const CoachDeps& deps, app::Review& review);

}  // namespace hopscope::ui
