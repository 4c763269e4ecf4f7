// The coach's review of a whole game, and the same written into its record.
#pragma once

#include <span>

#include "ai/coach/explanation.hpp"
#include "rules/records/record.hpp"

namespace hopscope::ai {

// Judges the move that was played at a ply of a game.
Judgement judge_ply(const History& game, int ply, const SearchBudget& budget = {});

// The score after the move, for the first player.
int first_players_score(const Judgement& judgement);

// Marks each faulty move of the main line, and adds a comment, the better line and the refutation. Nothing
// that was there is changed, and nothing is added twice. `judgements` holds one for each ply, from the first.
void annotate(Record& record, std::span<const Judgement> judgements, const Explainer& explainer);
// The same for the line that ends at `last`.
void annotate(Record& record, NodeId last, std::span<const Judgement> judgements, const Explainer& explainer);

}  // namespace hopscope::ai
