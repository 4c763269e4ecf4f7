#include "imgui_layer/debugger/plain_account.hpp"

#include <fmt/core.h>

#include "imgui_layer/board/move_line.hpp"
#include "imgui_layer/board/slip_marks.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr std::size_t most_expected_moves = 6;

void account_heading(std::string_view title) {
  ImGui::Dummy({});
  text(title, {Font::SmallStrong, Tone::Muted});
}

void draw_standing(const ai::Trace& trace, const ai::Account& account, const Wording& words) {
  const Game game = trace.history().game();
  const Side side = trace.history().position().side_to_move();
  const std::string honest = ai::standing_text(game, side, account.honest_score, words);
  account_heading("How the game stands");
  wrapped(text::capitalised(honest) + ".");
  const std::string handicap = ai::handicap_text(game, trace.settings());
  if (handicap.empty()) return;
  const std::string believed = ai::standing_text(game, side, trace.result().score, words);
  wrapped(fmt::format("This level {}.{}", handicap,
                      believed != honest ? fmt::format(" So it wrongly thinks that {}.", believed) : ""),
          {Font::Small, Tone::Warning});
}

void draw_expected_line(const DebuggerDeps& deps, const ai::Trace& trace) {
  const std::vector<Move>& line = trace.result().pv;
  const History after = trace.history().then(*trace.result().move);
  if (after.outcome()) return;
  account_heading("What it expects");
  if (line.size() < 2) return wrapped("It has no reply in mind.");
  move_line(deps.board.cursor(), deps.preferences, after, std::span(line).subspan(1), "It expects",
            LineUse::StepThrough, most_expected_moves);
}

void draw_candidates(const DebuggerDeps& deps, const History& history, const ai::Account& account) {
  account_heading(fmt::format("What it considered: {}", text::counted(account.considered, "move")));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
  for (int number = 0; const auto& [move, remark] : account.candidates) {
    const bool is_choice = number == 0;
    const std::string name = deps.preferences.written(history.position(), move);
    const Press press = list_row(number++, "Considered " + name);
    if (!press.visible) continue;
    Rect room = press.rect;
    room.Expand({-px(size::tight_gap), 0});
    text_in(cut_right(room, measure(remark, Font::Small).x, px(size::gap)), remark,
            {Font::Small, is_choice ? Tone::Accent : Tone::Muted});
    draw_label(room, name, is_choice ? colours().accent : colours().text, Font::Mono, 0);
    if (!press.hovered && !press.clicked) continue;
    app::LineLocation location = app::LineLocation::in_sequel(history, {&move, 1}, 1, "It considered");
    press.clicked ? deps.board.cursor().select(std::move(location))
                  : deps.board.cursor().point_at(std::move(location));
  }
  ImGui::PopStyleVar();
  if (const auto rest = account.considered - std::ssize(account.candidates); rest > 0)
    wrapped(fmt::format("and {} more", rest), small_print);
}

}  // namespace

void draw_plain_account(const DebuggerDeps& deps) {
  const ai::Trace* trace = deps.debugger.trace();
  if (trace == nullptr || !trace->result().move) {
    return empty_state(
        "When the computer has moved, this shows what it considered, what it expects, and why it chose.");
  }
  const Position& position = trace->history().position();
  const Wording words = deps.preferences.wording(position.game());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(size::gap, size::tight_gap));
  wrapped(fmt::format("{} {} {}", words.side(position.side_to_move()),
                      deps.debugger.shows_decision() ? "chose" : "could play",
                      deps.preferences.written(position, *trace->result().move)),
          {.font = Font::Strong});
  if (const ai::Account* account = deps.debugger.account()) {
    wrapped(account->purpose.empty() ? account->reason : account->reason + ' ' + account->purpose);
    draw_standing(*trace, *account, words);
    draw_expected_line(deps, *trace);
    draw_candidates(deps, trace->history(), *account);
  }
  ImGui::PopStyleVar();
}

void draw_handicap(const DebuggerDeps& deps) {
  const ai::Trace& trace = *deps.debugger.trace();
  const Position& position = trace.history().position();
  const std::string handicap = ai::handicap_text(position.game(), trace.settings());
  if (handicap.empty()) return;
  const ai::Account* account = deps.debugger.account();
  wrapped(fmt::format("This search {}. Honest score for {}: {}", handicap,
                      deps.preferences.wording(position.game()).side(position.side_to_move()),
                      account != nullptr ? ai::score_text(account->honest_score) : "…"),
          {Font::Small, Tone::Warning});
}

}  // namespace hopscope::ui
