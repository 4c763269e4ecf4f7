#include "ai/audit/findings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai::audit {
namespace {

bool mostly_coincides(const Finding& finding, const std::vector<TraceNodeId>& sorted_nodes) {
  const auto shared = std::ranges::count_if(finding.nodes, [&](TraceNodeId node) {
    return node != no_node && std::ranges::binary_search(sorted_nodes, node);
  });
  return 2 * shared > std::ssize(finding.nodes);
}

}  // namespace

std::string Finding::remark() const {
  std::string words;
  if (nodes.size() > 1) words = fmt::format("There are {} like it in all.", text::grouped(nodes.size()));
  if (follows) words += fmt::format("{}It may follow from {}.", words.empty() ? "" : " ", facts(*follows).id);
  return words;
}

Findings::Findings(std::vector<Finding> findings) : all_(std::move(findings)) {
  std::ranges::sort(all_, {}, [](const Finding& each) { return std::pair(each.grade, each.kind); });
  for (auto cause = all_.begin(); cause != all_.end(); ++cause) {
    std::vector<TraceNodeId> sorted = cause->nodes;
    std::ranges::sort(sorted);
    for (auto later = cause + 1; cause->grade == Grade::Fault && later != all_.end(); ++later) {
      if (!later->follows && later->kind > cause->kind && mostly_coincides(*later, sorted))
        later->follows = cause->kind;
    }
    std::vector<TraceNodeId>& marked = nodes_[static_cast<std::size_t>(cause->grade)];
    const auto added = marked.insert(marked.end(), sorted.begin(), sorted.end());
    std::ranges::inplace_merge(marked, added);
  }
}

std::size_t Findings::count(Grade grade) const { return std::ranges::count(all_, grade, &Finding::grade); }

std::string Findings::tally() const {
  const auto counted = [&](Grade grade) {
    return count(grade) == 0 ? fmt::format("no {}s", id_of(grade))
                             : text::counted(static_cast<long long>(count(grade)), id_of(grade));
  };
  return counted(Grade::Fault) + " and " + counted(Grade::Doubt);
}

std::optional<Grade> Findings::among(TraceNodeId first, TraceNodeId end) const {
  for (const Grade grade : {Grade::Fault, Grade::Doubt}) {
    const std::vector<TraceNodeId>& marked = nodes_[static_cast<std::size_t>(grade)];
    const auto found = std::ranges::lower_bound(marked, first);
    if (found != marked.end() && *found < end) return grade;
  }
  return std::nullopt;
}

std::vector<std::string> line_to(const Trace& trace, TraceNodeId node) {
  std::vector<std::string> moves;
  if (node == no_node) return moves;
  Position position = trace.history().position();
  for (const TraceNode* step : trace.path_to(*trace.find(node))) {
    if (!step->is_root()) moves.push_back(node_title(trace, position, *step));
    position = step->played_on(position);
  }
  return moves;
}

}  // namespace hopscope::ai::audit
