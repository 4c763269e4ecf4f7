#include "imgui_layer/coach/coach_panel.hpp"

#include <fmt/core.h>

#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

using HintStep = app::TableHint::Step;
using RetryPhase = app::Retry::Phase;

void coach_headline(Icon icon, Tone tone, std::string_view words) {
  inline_icon(icon, tone);
  ImGui::SameLine();
  elided(words, {Font::Strong, tone});
}

std::string piece_to_move(const app::Preferences& preferences, const Position& position, const Move& move) {
  return fmt::format("Look at the {} on {}.", Wording::kind(position.at(move.from).value().kind),
                     preferences.wording(position.game()).square(move.from));
}

void draw_table_hint(const CoachDeps& deps) {
  app::TableHint& hint = deps.coach.hint();
  coach_headline(Icon::Bulb, Tone::Accent, "Hint");
  const std::optional<ai::Advice>& advice = hint.advice();
  if (!advice) {
    working("Thinking");
    return;
  }
  if (hint.step() == HintStep::Move) {
    draw_explanation(deps, deps.coach.table().history(),
                     app::explainer_for(deps.preferences, advice->position.game()).advice(*advice), "Hint");
  } else {
    wrapped(piece_to_move(deps.preferences, advice->position, advice->best.move()));
  }
  {
    const Flow flow;
    if (hint.may_ask() && button("Show the move", {.kind = ButtonKind::Primary})) hint.ask();
    if (button("Hide the hint")) hint.dismiss();
  }
  wrapped("A game with help does not move the level.", small_print);
}

void draw_blunder_warning(const CoachDeps& deps, const app::Slip& slip) {
  coach_headline(Icon::Warning, Tone::Danger,
                 grade_title(slip.judgement.grade) + ": " + marked_move(deps.preferences, slip.judgement));
  draw_fault(deps, slip.before, slip.judgement, "What follows");
  bool dismissed = false;
  {
    const Flow flow;
    if (button("Retry", {.kind = ButtonKind::Primary, .icon = Icon::Undo})) deps.coach.retry().begin(slip);
    dismissed = button(deps.coach.table().is_over() ? "Dismiss" : "Play on");
  }
  wrapped("The move stands. A retry is on a board of its own.", small_print);
  if (!dismissed) return;
  deps.board.cursor().clear_selection();
  deps.coach.watch().dismiss();
}

void draw_retry_task(const CoachDeps& deps, const app::Retry& retry) {
  const ai::Judgement& judgement = retry.slip().judgement;
  const Game game = judgement.position.game();
  coach_headline(Icon::Search, Tone::Accent,
                 fmt::format("Find a better move for {}",
                             deps.preferences.wording(game).side(judgement.position.side_to_move())));
  if (retry.shows_piece())
    wrapped(piece_to_move(deps.preferences, judgement.position, judgement.best.move()), {Font::Strong});
  draw_fault(deps, retry.slip().before, judgement, "What follows");
  wrapped("Any move that does as well as the best is accepted.", small_print);
}

void draw_retry_state(const CoachDeps& deps, const app::Retry& retry) {
  switch (retry.phase()) {
    case RetryPhase::Trying: draw_retry_task(deps, retry); return;
    case RetryPhase::Answering: working("Weighing your move"); return;
    case RetryPhase::Failed:
      coach_headline(Icon::Close, Tone::Danger,
                     fmt::format("Not this one: {}", ai::grade_name(retry.tried()->grade)));
      draw_fault(deps, retry.slip().before, *retry.tried(), "Retry");
      return;
    case RetryPhase::Solved:
      retry.shows_answer() ? coach_headline(Icon::Eye, Tone::Accent, "The answer")
                           : coach_headline(Icon::Check, Tone::Good, "Good move");
      break;
  }
  draw_explanation(deps, retry.slip().before, retry.explanation().value(), "Retry");
}

}  // namespace

bool coach_has_something_to_say(const CoachDeps& deps) {
  if (!deps.board.is_in(app::ModeId::Play)) return deps.board.is_in(app::ModeId::Retry);
  return deps.coach.hint().step() != HintStep::None || deps.coach.watch().warning();
}

void draw_coach_panel(const CoachDeps& deps) {
  if (deps.board.is_in(app::ModeId::Retry)) {
    draw_retry_state(deps, deps.coach.retry());
  } else if (deps.coach.hint().step() != HintStep::None) {
    draw_table_hint(deps);
  } else if (const auto& warning = deps.coach.watch().warning()) {
    draw_blunder_warning(deps, *warning);
  }
}

}  // namespace hopscope::ui
