#include "imgui_layer/coach/coach_panel.hpp"

#include <fmt/core.h>

#include "app/coach/coach.hpp"
#include "app/table/table.hpp"
#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

using HintStep = app::TableHint::Step;
using RetryState = app::Retry::State;

void coach_headline(Icon icon, Tone tone, std::string_view words) {
  inline_icon(icon, tone);
  ImGui::SameLine();
  elided(words, {Font::Strong, tone});
}

std::string piece_to_move(const app::Workspace& workspace, const Position& position, const Move& move) {
  return fmt::format("Look at the {} on {}.", Wording::kind(position.at(move.from).value().kind),
                     workspace.wording(position.game()).square(move.from));
}

void draw_table_hint(app::Application& app) {
  app::Workspace& workspace = app.workspace();
  app::TableHint& hint = app.coach().hint();
  coach_headline(Icon::Bulb, Tone::Accent, "Hint");
  const std::optional<ai::Advice>& advice = hint.advice();
  if (!advice) {
    working("Thinking");
    return;
  }
  if (hint.step() == HintStep::Move) {
    draw_explanation(workspace, app.table().history(),
                     app::explainer_for(workspace, advice->position.game()).advice(*advice), "Hint");
  } else {
    wrapped(piece_to_move(workspace, advice->position, advice->best.move()));
  }
  {
    const Flow flow;
    if (hint.may_ask() && button("Show the move", {.kind = ButtonKind::Primary})) hint.ask();
    if (button("Hide the hint")) hint.dismiss();
  }
  wrapped("A game with help does not move the level.", small_print);
}

void draw_blunder_warning(app::Application& app, const app::Slip& slip) {
  app::Workspace& workspace = app.workspace();
  coach_headline(Icon::Warning, Tone::Danger, "Blunder: " + marked_move(workspace, slip.judgement));
  draw_explanation(workspace, slip.before,
                   app::explainer_for(workspace, slip.before.game()).played(slip.judgement), "What follows");
  bool dismissed = false;
  {
    const Flow flow;
    if (button("Retry", {.kind = ButtonKind::Primary, .icon = Icon::Undo})) app.retry(slip);
    dismissed = button(app.table().game().outcome() ? "Dismiss" : "Play on");
  }
  wrapped("The move stands. A retry is on a board of its own.", small_print);
  if (!dismissed) return;
  workspace.cursor.clear_selection();
  app.coach().watch().dismiss();
}

void draw_retry_task(const app::Workspace& workspace, const app::Retry& retry) {
  const ai::Judgement& judgement = retry.slip().judgement;
  const Game game = judgement.position.game();
  coach_headline(Icon::Search, Tone::Accent,
                 fmt::format("Find a better move for {}",
                             workspace.wording(game).side(judgement.position.side_to_move())));
  wrapped(app::explainer_for(workspace, game).played(judgement).text);
  if (retry.shows_piece())
    wrapped(piece_to_move(workspace, judgement.position, judgement.best.move()), {Font::Strong});
  wrapped("Any move that does as well as the best is accepted.", small_print);
}

void draw_retry_state(app::Workspace& workspace, const app::Retry& retry) {
  switch (retry.state()) {
    case RetryState::Asking: draw_retry_task(workspace, retry); return;
    case RetryState::Judging: working("Weighing your move"); return;
    case RetryState::Failed:
      coach_headline(Icon::Close, Tone::Danger,
                     fmt::format("Not this one: {}", ai::grade_name(retry.grade().value())));
      break;
    case RetryState::Solved: coach_headline(Icon::Check, Tone::Good, "Good move"); break;
    case RetryState::Answered: coach_headline(Icon::Eye, Tone::Accent, "The answer"); break;
  }
  draw_explanation(workspace, retry.slip().before, retry.explanation().value(), "Retry");
}

}  // namespace

bool coach_has_something_to_say(app::Application& app) {
  if (app.mode() != app::ModeId::Play) return app.mode() == app::ModeId::Retry;
  return app.coach().hint().step() != HintStep::None || app.coach().watch().warning();
}

void draw_coach_panel(app::Application& app) {
  if (app.mode() == app::ModeId::Retry) {
    draw_retry_state(app.workspace(), app.coach().retry());
  } else if (app.coach().hint().step() != HintStep::None) {
    draw_table_hint(app);
  } else if (const auto& warning = app.coach().watch().warning()) {
    draw_blunder_warning(app, *warning);
  }
}

}  // namespace hopscope::ui
