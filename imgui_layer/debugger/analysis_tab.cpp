// The best moves in the position on the board, as a live search finds them.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "ai/coach/account.hpp"
#include "ai/endings/wording.hpp"
#include "ai/scales.hpp"
#include "imgui_layer/board/move_line.hpp"
#include "imgui_layer/board/proved_lines.hpp"
#include "imgui_layer/debugger/glosses.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "imgui_layer/engines/source_choice.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float evaluation_bar_height = 28;
constexpr float line_score_width = 68;
constexpr std::size_t longest_shown_line = 10;

// A side's colour, and one that can be read on it.
struct BarPaint {
  Colour fill;
  Colour ink;
};

BarPaint side_paint(const app::Preferences& preferences, Game game, Side side) {
  const Colour light = colours().white_chessman.fill;
  const Colour dark = colours().black_chessman.ink;
  const std::string_view name = preferences.wording(game).side(side);
  if (name == "Red") return {colours().red_disc.face, light};
  // True black would pass for a gap in a dark panel.
  return name == "White" ? BarPaint{light, dark} : BarPaint{mixed(dark, light, 0.3F), light};
}

// The first player's share grows from the left. The leader's share has the score written in it, since a bar
// of one colour could be full or empty.
void draw_evaluation_bar(const app::Preferences& preferences, const Position& position, int score,
                         bool is_proved = false) {
  const Wording words = preferences.wording(position.game());
  const int for_first = score * forward(position.side_to_move());
  const auto commanding_lead = static_cast<float>(ai::scales[position.game()].commanding_lead);
  const float share = 0.5F + 0.5F * std::tanh(static_cast<float>(for_first) / commanding_lead);

  Rect bar = place_item({ImGui::GetContentRegionAvail().x, px(evaluation_bar_height)});
  landmark("Evaluation bar", bar);
  text_in(cut_left(bar, px(size::finger)), words.side(Side::First), small_print);
  text_in(cut_right(bar, px(size::finger)), words.side(Side::Second), small_print, 1);
  bar.Expand(ImVec2{0, -px(size::tight_gap)});
  ImDrawList* list = ImGui::GetWindowDrawList();
  const float split = std::round(ImLerp(bar.Min.x, bar.Max.x, share));
  list->AddRectFilled(bar.Min, {split, bar.Max.y},
                      side_paint(preferences, position.game(), Side::First).fill);
  list->AddRectFilled({split, bar.Min.y}, bar.Max,
                      side_paint(preferences, position.game(), Side::Second).fill);
  stroke_rect(list, bar, colours().faint, px(size::hairline));
  const Side leader = for_first >= 0 ? Side::First : Side::Second;
  const Colour ink = side_paint(preferences, position.game(), leader).ink;
  const std::string lead = ai::score_text(std::abs(score));
  if (ai::is_decisive(score)) {
    const std::string verdict = fmt::format("{}{} {}", is_proved ? "Proved: " : "", words.side(leader), lead);
    landmark(verdict, bar);
    return draw_label(bar, verdict, ink, Font::SmallStrong, 0.5F);
  }
  draw_label({bar.Min + px(size::tight_gap, 0), bar.Max - px(size::tight_gap, 0)},
             is_proved ? "Proved draw" : lead, ink, Font::SmallStrong, leader == Side::First ? 0.0F : 1.0F);
  const Rect middle = centred(snapped(bar.GetCenter()), {px(2), bar.GetHeight() + px(size::gap)});
  list->AddRectFilled(middle.Min, middle.Max, colours().muted);
}

void draw_analysis_switches(const DebuggerDeps& deps, app::Analysis& analysis) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect room{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
  if (bool on = analysis.is_on(); toggle("Analyse", on)) analysis.turn(on);
  if (analysis.is_proved()) return;  // every move is listed
  const app::Ranged<int>& wanted = app::Analysis::lines_shown;
  const int lines = deps.preferences.get(wanted);
  {
    const RightAligned row("lines", room);
    if (icon_button(Icon::Minus, "Fewer lines", {.enabled = lines > wanted.lowest}))
      deps.preferences.set(wanted, lines - 1);
    if (icon_button(Icon::Plus, "More lines", {.enabled = lines < wanted.highest}))
      deps.preferences.set(wanted, lines + 1);
  }
  text_in({room.Min, room.Max - px(size::tight_gap, 0)},
          lines == 1 ? "1 line" : fmt::format("{} lines", lines), small_print, 1);
  move_cursor({corner.x, room.Max.y + px(size::gap)});
}

void draw_solution(const DebuggerDeps& deps) {
  const ai::endings::Solution* solution = deps.proofs.solution();
  if (solution == nullptr) return working("Analysing");
  const auto& [position, proof, lines] = *solution;
  draw_evaluation_bar(deps.preferences, position, proof.score(), true);
  wrapped(proof_sentence(proof, position.side_to_move(), deps.preferences.wording(position.game())),
          small_print);
  for (const ai::endings::ProvedLine& line : lines) {
    ImGui::Separator();
    proved_line(deps.board.cursor(), deps.preferences, deps.board.cursor().described(), line);
  }
}

// Study searches each position briefly for its tree anyway, so this much costs nothing. Returns whether there
// is such a search.
bool draw_quick_look(const DebuggerDeps& deps) {
  const ai::Trace* trace = deps.debugger.trace();
  const History& history = deps.board.cursor().described();
  if (!deps.board.is_in(app::ModeId::Study) || trace == nullptr || deps.debugger.file() != nullptr ||
      trace->settings().noise > 0 || trace->history() != history || trace->result().pv.empty())
    return false;
  const ai::SearchResult& result = trace->result();
  const Wording words = deps.preferences.wording(history.game());
  const Side side = history.position().side_to_move();
  draw_evaluation_bar(deps.preferences, history.position(), result.score);
  wrapped(text::capitalised(ai::standing_text(history.game(), side, result.score, words)) + ".",
          {.font = Font::Strong});
  wrapped(fmt::format("Best play, with {} to move:", words.side(side)), small_print);
  move_line(deps.board.cursor(), deps.preferences, history, result.pv, "Analysis", LineUse::StepThrough,
            longest_shown_line);
  if (result.incomplete) incomplete_badge();
  wrapped(
      "This is a quick look. Switch on Analyse for a deep one at several moves, with arrows on the board.",
      small_print);
  return true;
}

}  // namespace

void draw_proof_of_search(const DebuggerDeps& deps) {
  const ai::Trace& trace = *deps.debugger.trace();
  const std::optional<Move>& choice = trace.result().move;
  if (!choice || !deps.board.is_in(app::ModeId::Study)) return;
  const ai::endings::Verdict* verdict = deps.proofs.verdict_on(trace.history(), *choice);
  if (verdict == nullptr) return;
  const Position& position = trace.history().position();
  const std::string result =
      result_text(verdict->best.proof, position.side_to_move(), deps.preferences.wording(position.game()));
  wrapped(fmt::format("Proved: {}. This search uses no ending tables{}.", result,
                      verdict->changes_result() ? ", and its move throws that away" : ""),
          {Font::Small, verdict->changes_result() ? Tone::Warning : Tone::Good});
}

void draw_analysis_tab(const DebuggerDeps& deps, app::Analysis& analysis) {
  draw_analysis_switches(deps, analysis);
  draw_source_choice(deps.debugger.engines());
  if (analysis.is_proved()) return draw_solution(deps);
  if (!analysis.is_on()) {
    // The next quick look is moments away, and a message would only flicker.
    if (draw_quick_look(deps) || (deps.board.is_in(app::ModeId::Study) && deps.debugger.is_searching()))
      return;
    return empty_state(
        deps.board.is_in(app::ModeId::Play)
            ? "Switch on Analyse to see the best moves in this position. A game with help does not move your "
              "level."
            : "Switch on Analyse to see the best moves in this position, with arrows on the board.");
  }
  const ai::SearchResult* result = analysis.result();
  if (!analysis.complaint().empty()) return empty_state(analysis.complaint());
  if (result == nullptr) return working("Analysing");
  const History& history = deps.board.cursor().described();
  draw_evaluation_bar(deps.preferences, history.position(), result->score);
  if (!result->move) return empty_state("There is no move to analyse.");
  // An outside engine need not give its depth or its nodes.
  wrapped(fmt::format("{}'s scores for {}{}{}{}", analysis.analyst() ? analysis.analyst()->name : "Hopscope",
                      deps.preferences.wording(history.game()).side(history.position().side_to_move()),
                      result->depth > 0 ? fmt::format(" · depth {}", result->depth) : "",
                      result->nodes > 0 ? fmt::format(" · {} nodes", brief_count(result->nodes)) : "",
                      analysis.is_working() ? "…" : ""),
          small_print);

  if (analysis.can_go_deeper() && link("Go deeper")) analysis.go_deeper();

  const auto score_of = [](const ai::ScoredLine& line) {
    return marked_score(ai::score_text(line.score), line.incomplete);
  };
  float score_width = px(line_score_width);
  for (const ai::ScoredLine& line : result->lines)
    score_width = std::max(score_width, measure(score_of(line), Font::Strong).x + px(size::gap));
  for (const ai::ScoredLine& line : result->lines) {
    const Id id(static_cast<int>(&line - result->lines.data()));
    ImGui::Separator();
    text_in(place_item({score_width, px(size::badge + 2)}), score_of(line), {.font = Font::Strong});
    ImGui::SameLine(0, 0);
    move_line(deps.board.cursor(), deps.preferences, history,
              std::span(line.moves).first(std::min(line.moves.size(), longest_shown_line)), "Analysis");
  }
  if (std::ranges::any_of(result->lines, &ai::ScoredLine::incomplete)) incomplete_badge();
}

}  // namespace hopscope::ui
