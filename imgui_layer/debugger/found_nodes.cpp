// The nodes that pass what is typed in the search box, each with the moves that lead to it.
#include <algorithm>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

// A list's height is a float, which cannot place more rows than this.
constexpr std::size_t most_found_listed = 100'000;

std::string line_to_found(const ai::Trace& trace, const ai::TraceNode& node, Notation notation) {
  std::string line;
  Position position = trace.history().position();
  for (const ai::TraceNode* step : trace.path_to(node)) {
    line += (line.empty() ? "" : " ") + (step->is_root() ? fmt::format("d{}", step->depth)
                                                         : ai::brief_title(trace, position, *step, notation));
    position = step->played_on(position);
  }
  return line;
}

void draw_found_row(app::Inspection& inspection, const ai::Trace& trace, const ai::TraceNode& node,
                    int number) {
  const bool selected = inspection.moment() && inspection.moment()->node == node.id;
  const Press press = list_row(number, fmt::format("Found node {}", node.id), selected);
  const std::string line = line_to_found(trace, node, inspection.notation());
  Rect room = press.rect;
  room.Expand({-px(size::tight_gap), 0});
  if (!is_narrow())
    text_in(cut_right(room, room.GetWidth() * 0.22F, px(size::gap)), ai::node_summary(node), small_print);
  text_in(cut_right(room, px(size::finger * 1.5F)), ai::node_score_text(node), {.font = Font::Small}, 1);
  draw_label(room, elide_parts(line, ' ', room.GetWidth(), Font::Small), colours().text, Font::Small, 0);
  if (press.hovered)
    tooltip(fmt::format("Node {}: {}\n{}", text::grouped(node.id), line, ai::node_story(trace, node)));
  if (press.clicked) inspection.go_to(node.id);
}

}  // namespace

void draw_found_nodes(app::Inspection& inspection) {
  const app::NodeFinder& finder = inspection.finder();
  if (!finder.complaint().empty()) return wrapped(finder.complaint(), {Font::Small, Tone::Danger});
  if (!finder.found()) return working("Looking");
  const auto& [trace, nodes] = *finder.found();
  const bool is_partial = trace.nodes().size() < trace.visited();
  elided(fmt::format("{} of {} {}{}", text::grouped(nodes.size()), text::grouped(trace.nodes().size()),
                     is_partial ? "recorded nodes" : "nodes",
                     nodes.size() > most_found_listed
                         ? ", the first " + text::grouped(most_found_listed) + " listed"
                         : ""),
         small_print);
  if (nodes.empty())
    return wrapped(
        "Type a move, an end such as cutoff or table-hit, a score such as >0.5, a number such as #120, or "
        "several.",
        small_print);
  if (begin_child("found")) {
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(std::min(nodes.size(), most_found_listed)), row_height());
    while (visible.Step()) {
      for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row)
        draw_found_row(inspection, trace, *trace.find(nodes[row]), row);
    }
  }
  ImGui::EndChild();
}

}  // namespace hopscope::ui
