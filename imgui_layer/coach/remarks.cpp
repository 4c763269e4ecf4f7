#include "imgui_layer/coach/remarks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/coach/review.hpp"
#include "imgui_layer/board/move_line.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {

Tone grade_tone(ai::Grade grade) {
  constexpr std::array tones{Tone::Good, Tone::Accent, Tone::Warning, Tone::Danger};
  return tones[static_cast<std::size_t>(grade)];
}

std::string grade_title(ai::Grade grade) {
  return hopscope::text::capitalised(std::string(ai::grade_name(grade)));
}

std::string marked_move(const app::Preferences& preferences, const ai::Judgement& judgement) {
  return preferences.numbered(judgement.position, judgement.played.move())
      .append(ai::grade_mark(judgement.grade));
}

std::string standing_after(const Wording& words, const ai::Judgement& judgement) {
  const int score = ai::first_players_score(judgement);
  if (score == ai::draw_score) return judgement.proved ? "Draw" : "Even";
  return fmt::format("{} {}", words.side(score > 0 ? Side::First : Side::Second),
                     ai::score_text(std::abs(score)));
}

void draw_explanation(const CoachDeps& deps, const History& before, const ai::Explanation& explanation,
                      std::string_view label) {
  wrapped(explanation.text);
  if (explanation.incomplete) wrapped(ai::incomplete_note, small_print);
  move_line(deps.board.cursor(), deps.preferences, before, explanation.line, label, LineUse::Visit);
}

void draw_fault(const CoachDeps& deps, const History& before, const ai::Judgement& judgement,
                std::string_view label) {
  const ai::Explainer explainer = app::explainer_for(deps.preferences, before.game());
  wrapped(explainer.scores(judgement), small_print);
  draw_explanation(deps, before, explainer.played(judgement), label);
}

void write_notes(const CoachDeps& deps) {
  const bool is_in_study = deps.board.is_in(app::ModeId::Study);
  const bool has_added = deps.coach.write_notes();
  if (!is_in_study) return;
  deps.notices.tell(has_added ? "The review is now in the game. Undo takes it all out again."
                              : "The review has nothing to add to the game.");
}

std::vector<SlipMark> slip_marks(app::Coach& coach, const app::BoardState& board) {
  std::vector<SlipMark> marks;
  const auto add = [&](const ai::Judgement& judgement) {
    if (judgement.does_as_well()) return;
    const Position& before = judgement.position;
    marks.push_back({before.move_number(), before.key(), before.after(judgement.played.move()).key(),
                     ai::grade_mark(judgement.grade)});
  };
  if (const app::Review* const review = coach.review()) std::ranges::for_each(review->judgements(), add);
  if (const auto& warning = coach.watch().warning(); warning && board.is_in(app::ModeId::Play))
    add(warning->judgement);
  return marks;
}

}  // namespace hopscope::ui
