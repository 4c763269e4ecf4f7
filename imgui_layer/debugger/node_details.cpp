// The selected node: the way to it, its figures, and what became of it.
#include <fmt/core.h>

#include "imgui_layer/debugger/findings_list.hpp"
#include "imgui_layer/debugger/glosses.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ui {
namespace {

constexpr float widest_crumb = 120;

void draw_node_figures(const ai::TraceNode& node, std::string_view root_side) {
  const Flow flow(px(size::padding));
  const std::string scores_for = fmt::format(" Like every score here, it is for {}.", root_side);
  if (node.score()) {
    glossed({"score", "What the search returned. With ≥ or ≤ it is only a bound." + scores_for},
            marked_score(ai::node_score_text(node), node.incomplete));
    glossed(ai::node_type(node), "");
  }
  glossed({"window", "Alpha to beta: the scores that could still change a decision above." + scores_for},
          ai::window_text(node.for_root(node.window())));
  if (const auto evaluation = node.evaluation()) {
    glossed({"evaluation", "The position as it stands, judged without any search." + scores_for},
            ai::score_text(node.for_root(*evaluation)));
  }
  glossed({"depth left", "How many more plies were to be searched. From 0 down, only captures are."},
          std::to_string(node.depth));
  glossed({"subtree", "How many nodes were visited here and below."}, text::grouped(node.size));
  glossed({"node", "Its number in the order of visiting."}, text::grouped(node.id));
}

void draw_own_keys(std::string_view whose, std::string_view keys) {
  constexpr std::size_t most_bytes = 2000;
  if (keys.empty()) return;
  std::size_t length = std::min(keys.size(), most_bytes);
  while (length < keys.size() && text::first_character(keys.substr(length)).empty()) --length;
  wrapped(fmt::format("{} own keys: {}{}", whose, keys.substr(0, length), length < keys.size() ? "…" : ""),
          {.font = Font::Small});
}

}  // namespace

void draw_breadcrumb(app::Inspection& inspection) {
  std::optional<ai::TraceNodeId> chosen;
  {
    const Flow flow(px(size::tight_gap));
    for (const app::Inspection::Crumb& crumb : inspection.crumbs()) {
      const Id id(static_cast<int>(&crumb - inspection.crumbs().data()));
      const std::string title =
          &crumb == inspection.crumbs().data() ? "Root" : elide(crumb.title, px(widest_crumb));
      if (&crumb == &inspection.crumbs().back()) {
        strong(title);
      } else {
        if (link(title)) chosen = crumb.node;
        muted("›");
      }
    }
  }
  if (chosen) inspection.go_to(*chosen);
}

void draw_node_details(const DebuggerDeps& deps) {
  app::Inspection& inspection = *deps.debugger.inspection();
  const ai::TraceNode& node = *inspection.selected();
  const History& history = inspection.trace().history();
  if (const app::TraceFile* file = deps.debugger.file()) draw_findings_at(*file, node);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(size::gap, 2));
  draw_node_figures(node, deps.preferences.wording(history.game()).side(history.position().side_to_move()));
  ImGui::PopStyleVar();
  ImGui::Dummy({});
  wrapped(ai::node_story(inspection.trace(), node), {.font = Font::Small});
  draw_own_keys("The node's", inspection.trace().own_keys(node.id));
  if (node.is_root()) draw_own_keys("The file's", inspection.trace().own_keys(ai::no_node));

  const Flow flow(px(size::padding));
  if (node.source != ai::no_node && link("Go to the node that stored it")) inspection.go_to(node.source);
  if (node.ply == 1 && node.has_move() && deps.debugger.takes_questions() && link("Why not this move?")) {
    deps.debugger.ask_why_not(history, route_of(history.position(), node.move).value());
  }
}

}  // namespace hopscope::ui
