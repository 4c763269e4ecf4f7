// Asking why the engine passed a move over, and reading its answer.
#include <fmt/core.h>

#include "ai/endings/verdict_wording.hpp"
#include "imgui_layer/board/move_line.hpp"
#include "imgui_layer/board/proved_lines.hpp"
#include "imgui_layer/board/question_card.hpp"
#include "imgui_layer/debugger/glosses.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "imgui_layer/engines/source_choice.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float why_score_column = 104;

void draw_picking(const DebuggerDeps& deps, app::Inquiry& inquiry) {
  wrapped("Make the move on the board. It will be asked about, not played.");
  const Flow flow;
  if (const std::optional<app::Question> question = inquiry.hand().question()) {
    const Wording words = deps.preferences.wording(deps.debugger.trace()->history().game());
    for (std::size_t i = 0; i < question->options.size(); ++i) {
      if (button(option_label(inquiry.hand(), question->options[i], words))) return inquiry.choose(i);
    }
  }
  if (inquiry.hand().may_stop() && button("Stop the chain here", {.kind = ButtonKind::Primary}))
    inquiry.stop_chain();
  if (button("Never mind")) inquiry.stop_picking();
}

// In a solved ending the exact answer comes first, and the search's own account follows it.
void draw_proved_answer(const DebuggerDeps& deps, const History& history, const Move& move) {
  const ai::endings::Verdict* verdict = deps.proofs.verdict_on(history, move);
  if (verdict == nullptr) return;
  const Game game = history.game();
  wrapped(ai::endings::VerdictWording{history.position(), *verdict, deps.preferences.wording(game),
                                      deps.preferences.notation(game)}
              .both());
  proved_line(deps.board.cursor(), deps.preferences, history, verdict->played);
  if (verdict->best.move() != move)
    proved_line(deps.board.cursor(), deps.preferences, history, verdict->best);
  ImGui::Separator();
  text("By search alone:", small_print);
}

void draw_answer(const DebuggerDeps& deps, const ai::WhyNot& why) {
  const History& history = deps.debugger.trace()->history();
  draw_proved_answer(deps, history, why.move());
  const auto score_row = [&](std::string_view role, const ai::ScoredLine& line, Tone tone) {
    table_row({fmt::format("{}{}", role, deps.preferences.written(history.position(), line.moves.front())),
               marked_score(ai::score_text(line.score), line.incomplete)},
              px(why_score_column), {Font::Strong, tone});
  };
  const bool is_ours = why.source.empty() && deps.debugger.trace()->can_be_repeated();
  const std::string judge = why.source.empty() ? "Hopscope" : why.source;
  const std::string chooser = why.source.empty() ? deps.debugger.trace()->engine().name : why.source;
  if (!why.was_chosen) score_row(is_ours ? "Why not " : judge + " on ", why.line, Tone::Plain);
  score_row(is_ours ? "★ Chosen: " : "★ " + chooser + " chose ", why.best, Tone::Accent);
  ImGui::Dummy({});
  wrapped(why.verdict, {.font = Font::Small});
  if (why.line.incomplete || why.best.incomplete) incomplete_badge();

  const std::string label = !is_ours                          ? (why.was_chosen ? chooser : judge) + "'s line"
                            : why.line.score < why.best.score ? "Refutation"
                                                              : "Expected line";
  wrapped(fmt::format("{}: {}", label, for_pointer("click a move to step through it")), small_print);
  move_line(deps.board.cursor(), deps.preferences, history, why.line.moves, label);
  if (!why.treatment.empty() && !deps.board.speaks_plainly()) wrapped(why.treatment, {.font = Font::Small});

  const Flow flow(px(size::padding));
  if (why.last_visit != ai::no_node && !deps.board.speaks_plainly() && link("See it in the tree")) {
    deps.debugger.look_into(app::first_search);
    deps.debugger.inspection()->go_to(why.last_visit);
    deps.debugger.inspection()->set_open(
        why.last_visit, app::Outline::can_open(*deps.debugger.trace()->find(why.last_visit)));
    deps.debugger.choose_tab(app::Debugger::Tab::Tree);
  }
  if (link("Ask about another move")) deps.debugger.inquiry()->forget();
}

}  // namespace

void WhyNotTab::draw(const DebuggerDeps& deps) {
  app::Inquiry& inquiry = *deps.debugger.inquiry();
  if (!inquiry.can_ask()) return empty_state("This search chose no move, so there is nothing to ask.");
  if (inquiry.is_picking()) return draw_picking(deps, inquiry);
  draw_source_choice(deps.debugger.engines());
  if (inquiry.is_working() || deps.debugger.is_searching()) return working("Searching");
  if (deps.debugger.can_ask_about_selection()) {
    const app::LineLocation& location = *deps.board.cursor().selection();
    if (button(fmt::format("Why not {}?", deps.preferences.written(location.before(), location.move())),
               {.kind = ButtonKind::Primary, .width = full_width}))
      return deps.debugger.ask_about_selection();
  }
  inquiry.answer() ? draw_answer(deps, *inquiry.answer()) : draw_question(deps);
}

void WhyNotTab::draw_question(const DebuggerDeps& deps) {
  const History& history = deps.debugger.trace()->history();
  app::Inquiry& inquiry = *deps.debugger.inquiry();
  wrapped(fmt::format("This search chose {}. Which move would you have played?",
                      deps.preferences.written(history.position(), inquiry.chosen())));
  if (button("Show it on the board")) inquiry.pick_on_board();
  ImGui::SameLine();
  if (text_field("Move to ask about", typed_, {.hint = "or type it", .mono = true}).entered) {
    const auto move = read_move(history.position(), typed_);
    complaint_ = move ? "" : move.error().cause;
    if (!move && move.error().refusal)
      complaint_ = deps.preferences.wording(history.game()).refusal(*move.error().refusal);
    if (move) inquiry.ask(*move);
  }
  if (!complaint_.empty() && !typed_.empty()) wrapped(complaint_, {Font::Small, Tone::Danger});

  const Flow flow(px(size::tight_gap));
  for (const Move& move : inquiry.suggestions()) {
    if (button(deps.preferences.written(history.position(), move))) inquiry.ask(move);
    if (ImGui::IsItemHovered())
      deps.board.cursor().point_at(app::LineLocation::at_end(history.then(move), "Why not"));
  }
}

}  // namespace hopscope::ui
