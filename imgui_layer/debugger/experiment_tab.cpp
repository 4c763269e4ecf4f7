// Switching techniques off, and setting the search that results beside the original.
#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float switches_width = 300;

void draw_technique_switches(app::Experiment& experiment) {
  const ai::Techniques techniques = experiment.techniques();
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
  return text::listed(changes);
}

void draw_comparison(app::Debugger& debugger, const app::Experiment::Comparison& both) {
  const float column = std::floor(ImGui::GetContentRegionAvail().x * 0.39F);
  const auto row = [&](std::string_view name, const auto& describe) {
    const std::string original = describe(both.original);
    const std::string changed = describe(both.changed);
    table_row({name, original, changed}, column, {original == changed ? Font::Small : Font::SmallStrong});
  };
  const Notation notation = debugger.inspection()->notation();
  table_row({"", "Original", "Experiment"}, column, small_print);
  row("Move", [&](const ai::Trace& trace) {
    return write_move(trace.history().position(), trace.result().move.value(), notation);
  });
  row("Score", [](const ai::Trace& trace) {
    return marked_score(ai::score_text(trace.result().score), trace.result().incomplete);
  });
  row("Depth", [](const ai::Trace& trace) { return std::to_string(trace.result().depth); });
  row("Nodes", [](const ai::Trace& trace) { return text::grouped(trace.result().nodes); });
  ImGui::Separator();
  if (!both.difference)
    return wrapped("The two searches visit the same nodes in the same way.", {.font = Font::Small});

  wrapped(fmt::format("They first part at node {}. {}", text::grouped(both.difference->node),
                      ai::difference_text(both.difference->kind)),
          {.font = Font::Small});
  const auto node_row = [&](std::string_view name, const auto& describe) {
    row(name, [&](const ai::Trace& trace) -> std::string {
      const ai::TraceNode* node = trace.find(both.difference->node);
      return node != nullptr ? describe(trace, *node) : "–";
    });
  };
  node_row("Move", [&](const ai::Trace& trace, const ai::TraceNode& node) {
    return ai::node_title(trace, node, notation);
  });
  node_row("Ended",
           [](const ai::Trace& /*trace*/, const ai::TraceNode& node) { return ai::node_summary(node); });
  ImGui::Dummy({});
  const Flow flow(px(size::tight_gap));
  const auto has_it = [&](const ai::Trace& trace) { return trace.find(both.difference->node) != nullptr; };
  if (button("See it in the original", {.enabled = has_it(both.original)})) debugger.go_to_difference(false);
  if (button("See it in the experiment", {.enabled = has_it(both.changed)})) debugger.go_to_difference(true);
}

}  // namespace

void draw_experiment_tab(app::Debugger& debugger) {
  app::Experiment& experiment = *debugger.experiment();
  if (!experiment.is_possible())
    return empty_state("An experiment repeats the search, so it needs one that this engine made.");
  if (!experiment.is_working() && !experiment.comparison()) {
    wrapped("Switch a technique off to run the same search without it, and see what changes.");
    return draw_technique_switches(experiment);
  }

  if (const Popup popup{"Techniques", button("Techniques", {.icon = Icon::ChevronDown})}) {
    if (begin_child("switches", px(switches_width, switches_width * 0.8F)))
      draw_technique_switches(experiment);
    ImGui::EndChild();
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  elided(changes_text(experiment.original_techniques(), experiment.techniques()));
  if (experiment.is_working()) working("Searching");
  if (experiment.comparison()) draw_comparison(debugger, *experiment.comparison());
}

}  // namespace hopscope::ui
