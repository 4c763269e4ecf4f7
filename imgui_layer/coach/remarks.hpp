// How the coach's remarks on a move are shown: a grade's colour, a move's name, and words with their line.
#pragma once

#include "app/coach/slip.hpp"
#include "imgui_layer/board/slip_marks.hpp"
#include "imgui_layer/coach/coach_view.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

Tone grade_tone(ai::Grade grade);
// "Blunder".
std::string grade_title(ai::Grade grade);
// "12... 15-19??".
std::string marked_move(const app::Preferences& preferences, const ai::Judgement& judgement);

// "Black +1.20" or "Red wins in 3".
std::string standing_after(const Wording& words, const ai::Judgement& judgement);

// The words, and below them the line: a click on one of its moves puts that on the board, to step on from.
// `label` names the line under the board.
void draw_explanation(const CoachDeps& deps, const History& before, const ai::Explanation& explanation,
                      std::string_view label);
// What comes of a faulty move, and the score before and after it.
void draw_fault(const CoachDeps& deps, const History& before, const ai::Judgement& judgement,
                std::string_view label);

// Writes the review into Study, and says what came of that.
void write_notes(const CoachDeps& deps);

// The slips of the review that is open, and the blunder that is warned of.
std::vector<SlipMark> slip_marks(app::Coach& coach, const app::BoardState& board);

}  // namespace hopscope::ui
