// Two searches side by side: their results, the first node at which they part, and what each made of every
// move.
#include <algorithm>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float switches_width = 300;

void draw_technique_switches(app::Comparison& experiment) {
  const ai::Techniques techniques =
      experiment.techniques().value_or(experiment.first()->trace.settings().techniques);
  {
    const Flow flow(px(size::padding));
    if (link("All on")) experiment.run_with(ai::Techniques::all());
    if (link("Plain alpha-beta")) experiment.run_with(ai::Techniques::plain_alpha_beta());
    if (link("Plain minimax")) experiment.run_with(ai::Techniques::plain_minimax());
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(size::tight_gap, size::tight_gap));
  const Flow flow(px(size::tight_gap));
  for (const ai::TechniqueFacts& each : ai::all_techniques) {
    const Disabled idle(each.needs_window && !techniques.has(ai::Technique::AlphaBeta));
    if (bool on = techniques.in_effect().has(each.technique); chip(each.name, on))
      experiment.run_with(techniques.with(each.technique, on));
    tooltip(each.explanation);
  }
  ImGui::PopStyleVar();
}

std::string changes_text(ai::Techniques from, ai::Techniques to) {
  if (to == ai::Techniques::plain_minimax()) return "Plain minimax";
  if (to == ai::Techniques::plain_alpha_beta()) return "Plain alpha-beta";
  std::vector<std::string> changes;
  for (const ai::TechniqueFacts& each : ai::all_techniques) {
    if (from.has(each.technique) != to.has(each.technique))
      changes.push_back(fmt::format("{} {}", each.name, to.has(each.technique) ? "on" : "off"));
  }
  return changes.empty() ? "Hopscope's full search" : text::listed(changes);
}

using SearchPair = app::Comparison::Pair;

float compared_column() { return std::floor(ImGui::GetContentRegionAvail().x * 0.39F); }

// `describe` is given the place of each search. What differs is in bold.
void draw_compared(std::string_view name, const auto& describe) {
  const std::string first = describe(app::first_search);
  const std::string second = describe(app::second_search);
  table_row({name, first, second}, compared_column(), {first == second ? Font::Small : Font::SmallStrong});
}

void see_in_tree(app::Debugger& debugger, std::size_t search, ai::TraceNodeId node) {
  debugger.look_into(search).go_to(node);
  debugger.choose_tab(app::Debugger::Tab::Tree);
}

void draw_results(const SearchPair& pair, const app::Preferences& preferences) {
  const auto result = [&](std::size_t search) -> const ai::SearchResult& {
    return pair.searches[search].trace.result();
  };
  table_row({"", pair.searches[0].name, pair.searches[1].name}, compared_column(), small_print);
  draw_compared("Move", [&](std::size_t search) {
    const auto& move = result(search).move;
    return move ? preferences.written(pair.searches[search].trace.history().position(), *move) : "–";
  });
  draw_compared("Score", [&](std::size_t search) {
    return marked_score(ai::score_text(result(search).score), result(search).incomplete);
  });
  draw_compared("Depth", [&](std::size_t search) { return std::to_string(result(search).depth); });
  draw_compared("Nodes", [&](std::size_t search) { return text::grouped(result(search).nodes); });
}

void draw_parting(app::Debugger& debugger, const SearchPair& pair) {
  if (!pair.difference) {
    const bool is_whole =
        pair.searches[0].trace.can_be_repeated() && pair.searches[1].trace.can_be_repeated();
    return wrapped(is_whole ? "The two searches visit the same nodes in the same way."
                            : "The two searches agree in all that both traces record.",
                   {.font = Font::Small});
  }
  const auto& ids = pair.difference->nodes;
  const std::string place =
      ids[0] == ids[1] || ids[0] == ai::no_node || ids[1] == ai::no_node
          ? text::grouped(std::max(ids[0], ids[1]))
          : fmt::format("{} of the first and {} of the second", text::grouped(ids[0]), text::grouped(ids[1]));
  wrapped(fmt::format("They first part at node {}. {}", place, ai::difference_text(pair.difference->kind)),
          {.font = Font::Small});
  const auto node_in = [&](std::size_t search) { return pair.searches[search].trace.find(ids[search]); };
  const auto node_row = [&](std::string_view name, const auto& describe) {
    draw_compared(name, [&](std::size_t search) -> std::string {
      return node_in(search) != nullptr ? describe(pair.searches[search].trace, *node_in(search)) : "–";
    });
  };
  using Node = const ai::TraceNode&;
  node_row("Move", [&](const ai::Trace& trace, Node node) {
    return ai::brief_title(trace, node, debugger.inspection()->notation());
  });
  node_row("Depth left", [](const ai::Trace& /*trace*/, Node node) { return std::to_string(node.depth); });
  node_row("Window", [](const ai::Trace& trace, Node node) {
    return trace.has_windows() ? ai::window_text(node.for_root(node.window())) : "–";
  });
  node_row("Score", [](const ai::Trace& /*trace*/, Node node) { return ai::node_score_text(node); });
  node_row("Ended", [](const ai::Trace& /*trace*/, Node node) { return ai::node_summary(node); });
  ImGui::Dummy({});
  const Flow flow(px(size::tight_gap));
  for (const std::size_t search : {app::first_search, app::second_search}) {
    if (button(search == app::first_search ? "See it in the first" : "See it in the second",
               {.enabled = node_in(search) != nullptr}))
      see_in_tree(debugger, search, ids[search]);
  }
}

void draw_move_row(app::Debugger& debugger, const SearchPair& pair, int number) {
  const ai::MoveDifference& move = pair.moves[number];
  const std::size_t named_by = move.last_visit[0] != ai::no_node ? app::first_search : app::second_search;
  const ai::Trace& trace = pair.searches[named_by].trace;
  const std::string title =
      ai::brief_title(trace, *trace.find(move.last_visit[named_by]), debugger.inspection()->notation());
  const float column = compared_column();
  const Press press = list_row(number, "Compared " + title);
  Rect room = press.rect;
  for (const std::size_t search : {app::second_search, app::first_search}) {
    Rect cell = cut_right(room, column);
    const ai::TraceNode* node = pair.searches[search].trace.find(move.last_visit[search]);
    if (node == nullptr) {
      text_in(cell, "not searched", {Font::Small, Tone::Warning}, 1);
      continue;
    }
    if (press.clicked &&
        (search == app::second_search) == (ImGui::GetMousePos().x >= press.rect.Max.x - column))
      see_in_tree(debugger, search, node->id);
    if (!is_narrow())
      text_in(cut_right(cell, px(size::finger)), brief_count(move.nodes[search]), small_print, 1);
    text_in(cell, ai::node_score_text(*node),
            {move.disagrees ? Font::SmallStrong : Font::Small, move.disagrees ? Tone::Warning : Tone::Plain},
            1);
  }
  draw_label(room, (move.disagrees ? "≠ " : "") + title, colours().text, Font::Small, 0);
}

void draw_differences(const DebuggerDeps& deps, const SearchPair& pair) {
  draw_results(pair, deps.preferences);
  ImGui::Separator();
  if (!pair.searches[0].trace.has_same_root(pair.searches[1].trace))
    return wrapped(
        "They search different positions, so each score is for its own side to move, and no nodes are "
        "compared.",
        {.font = Font::Small});
  draw_parting(deps.debugger, pair);
  ImGui::Separator();
  const Position& root = pair.searches[0].trace.history().position();
  wrapped(
      fmt::format("By move, in the iteration that chose: the score for {}{}. ≠ marks scores that disagree.",
                  deps.preferences.wording(root.game()).side(root.side_to_move()),
                  is_narrow() ? "" : ", and the nodes"),
      small_print);
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(pair.moves.size()), row_height());
  while (visible.Step()) {
    for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row)
      draw_move_row(deps.debugger, pair, row);
  }
}

}  // namespace

void draw_compare_tab(const DebuggerDeps& deps, CompareMenu& menu) {
  app::Comparison& comparison = deps.debugger.comparison();
  {
    const Flow flow(px(size::tight_gap));
    if (const Popup popup{"Compare with", button("Compare with", {.icon = Icon::ChevronDown})}) menu.items();
    if (comparison.techniques()) {
      if (const Popup popup{"Techniques", button("Techniques", {.icon = Icon::ChevronDown})}) {
        if (begin_child("switches", px(switches_width, switches_width * 0.8F)))
          draw_technique_switches(comparison);
        ImGui::EndChild();
      }
    }
    if (comparison.pair() && button("Picture", {.icon = Icon::Picture}))
      deps.shell.reveal(search_picture_panel);
  }
  if (comparison.techniques())
    elided(changes_text(comparison.first()->trace.settings().techniques, *comparison.techniques()));
  if (comparison.pair()) return draw_differences(deps, *comparison.pair());
  if (comparison.is_working()) return working("Comparing");
  if (comparison.is_open())
    return wrapped("This search is kept. The next one that you make or open will stand beside it.");
  if (!comparison.can_experiment()) return;
  wrapped(comparison.first()->trace.can_be_repeated()
              ? "Or switch a technique off to run the same search without it, and see what changes."
              : "Or have Hopscope search to the same depth, with the techniques that you choose.");
  draw_technique_switches(comparison);
}

}  // namespace hopscope::ui
