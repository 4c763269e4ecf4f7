#include "app/debugger/outline.hpp"

#include "ai/trace/queries.hpp"

namespace hopscope::app {

bool Outline::can_open(const ai::TraceNode& node) {
  return !node.refused && (node.size > 1 || node.end == ai::NodeEnd::ReverseFutility);
}

void Outline::start_at(const ai::Trace& trace, const ai::TraceNode* root) {
  constexpr std::size_t most_rows_opened = 9;
  close_all_under(root != nullptr ? root->id : ai::no_node);
  if (root == nullptr) return;
  std::size_t rows = 0;
  for (const ai::TraceNode* node : ai::best_line(trace, *root)) {
    const std::size_t children = trace.children(*node).size();
    rows += children;
    if (children == 0 || rows > most_rows_opened || node->depth <= 0) break;
    open_.insert(node->id);
  }
}

void Outline::set_open(ai::TraceNodeId node, bool open) {
  const bool changed = open ? open_.insert(node).second : open_.erase(node) > 0;
  stale_ = stale_ || changed;
}

void Outline::reveal(const ai::Trace& trace, const ai::TraceNode& node, bool close_the_rest) {
  const std::vector<const ai::TraceNode*> path = trace.path_to(node);
  if (close_the_rest || path.front()->id != root_) close_all_under(path.front()->id);
  for (const ai::TraceNode* above : path) {
    if (above != &node) set_open(above->id, true);
  }
}

const std::vector<OutlineRow>& Outline::rows(const ai::Trace& trace) {
  if (!stale_) return rows_;
  stale_ = false;
  rows_.clear();
  if (const ai::TraceNode* root = trace.find(root_)) add_rows(trace, *root, true);
  return rows_;
}

void Outline::close_all_under(ai::TraceNodeId root) {
  root_ = root;
  open_.clear();
  stale_ = true;
}

void Outline::add_rows(const ai::Trace& trace, const ai::TraceNode& parent, bool on_best_line) {
  constexpr std::size_t most_unsearched = 200;
  using enum OutlineRow::Kind;
  if (trace.has_unrecorded_children(parent))
    return rows_.push_back({.kind = Unrecorded, .parent = parent.id, .indent = parent.ply});
  for (const ai::TraceNode* child : trace.children(parent)) {
    const bool is_best = on_best_line && child->id == parent.best_child;
    rows_.push_back({Node, parent.id, child->id, child->move, parent.ply, is_best});
    if (is_open(child->id)) add_rows(trace, *child, is_best);
  }
  const ai::ListedMoves unsearched = ai::unsearched_moves(trace, parent, most_unsearched);
  for (const Effect& move : unsearched.moves)
    rows_.push_back({Unsearched, parent.id, ai::no_node, move, parent.ply});
  if (!unsearched.is_all)
    rows_.push_back({.kind = MoreUnsearched, .parent = parent.id, .indent = parent.ply});
}

}  // namespace hopscope::app
