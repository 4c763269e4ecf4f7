// The evaluation of the position on the board, term by term and without any search.
#include <array>

#include <fmt/core.h>

#include "ai/evaluation.hpp"
#include "imgui_layer/debugger/tabs.hpp"

namespace hopscope::ui {
namespace {

constexpr float term_column = 62;

}  // namespace

void draw_terms_tab(const DebuggerDeps& deps) {
  const app::LineLocation& location = deps.board.cursor().selected();
  const Position& position = location.after();
  // While a node has the board, the terms are for the same side as the tree's scores.
  const app::Inspection* inspection = deps.debugger.inspection();
  const bool is_node = inspection != nullptr && inspection->has_the_board();
  const Side us = (is_node ? inspection->trace().history().position() : position).side_to_move();
  const Wording words = deps.preferences.wording(position.game());
  const ai::Evaluation evaluation = ai::explain_evaluation(position);
  const float column = px(is_narrow() ? term_column - 10 : term_column);

  if (inspection != nullptr && !inspection->trace().can_be_repeated())
    wrapped(fmt::format("These are this Hopscope's terms, and not those of {}.",
                        inspection->trace().engine().name),
            small_print);
  table_row({"Term", words.side(us), words.side(opponent(us)), "Net"}, column, small_print);
  std::array<int, 2> totals{};
  for (const ai::TermValue& term : evaluation.terms) {
    for (const Side side : both_sides) totals[index(side)] += term.by_side[index(side)];
    const Id id(term.name);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = px(size::row) - px(2);
    const Rect row = list_row(0, term.name, false, height).rect;
    tooltip(term.explanation);
    move_cursor(corner + ImVec2{0, std::floor((row.GetHeight() - height) / 2)});
    table_row({term.name, ai::score_text(term.by_side[index(us)]),
               ai::score_text(term.by_side[index(opponent(us))]), ai::score_text(term.value_for(us))},
              column,
              {is_narrow() ? Font::Small : Font::Body, term.value_for(us) == 0 ? Tone::Muted : Tone::Plain});
    if (for_touch()) move_cursor(row.GetBL());
  }
  ImGui::Separator();
  table_row({fmt::format("For {}", words.side(us)), ai::score_text(totals[index(us)]),
             ai::score_text(totals[index(opponent(us))]),
             ai::score_text(totals[index(us)] - totals[index(opponent(us))])},
            column, {.font = is_narrow() ? Font::SmallStrong : Font::Strong});
  ImGui::Dummy({});
  const auto option = [&](std::string_view label, const app::Switch& setting) {
    if (bool on = deps.preferences.get(setting); toggle(label, on)) deps.preferences.set(setting, on);
    return deps.preferences.get(setting);
  };
  if (!option("Heat map", app::Debugger::heat_map)) return;
  ImGui::SameLine(0, px(size::row) / 2);
  wrapped(option("Patterns alone", app::Debugger::heat_of_patterns)
              ? "Each piece shows its share of Patterns: what the engine's network would lose without it."
              : "Each piece shows what it is worth. Green is well placed, and red badly. Captures in the air "
                "count for nothing here: finding them is the search's work.",
          small_print);
}

}  // namespace hopscope::ui
