#include "ai/trace/queries.hpp"

#include <algorithm>

#include "ai/games/dispatch.hpp"
#include "ai/games/weights.hpp"
#include "ai/search/root.hpp"

namespace hopscope::ai {
namespace {

// Returns whether it found every move.
template <SearchableGame G>
bool generate_moves(const Position& position, Candidates& moves) {
  constexpr CaptureLimits limits{.hops = 1024, .stop_at_a_win = false};
  const auto& board = position.as<typename G::Board>();
  if (G::standing(board) != Standing::Playing) return true;
  BudgetMeter unlimited({}, {});
  const bool whole = G(material_weights(position.game())).add_captures(board, limits, unlimited, moves);
  if (!G::must_capture(board)) G::add_steps(board, moves);
  return whole;
}

}  // namespace

std::vector<Iteration> iterations(const Trace& trace) {
  std::vector<Iteration> all;
  for (const TraceNode* root : trace.roots()) {
    if (all.empty() || all.back().root->depth != root->depth) all.emplace_back();
    Iteration& iteration = all.back();
    iteration.nodes += root->size;
    const TraceNode* best = trace.find(root->best_child);
    if (best == nullptr && iteration.best != nullptr) continue;
    iteration.root = root;
    iteration.best = best;
  }
  return all;
}

std::vector<const TraceNode*> best_line(const Trace& trace, const TraceNode& node) {
  std::vector<const TraceNode*> line;
  for (const TraceNode* best = trace.find(node.best_child); best != nullptr;
       best = trace.find(best->best_child)) {
    line.push_back(best);
  }
  return line;
}

UnsearchedMoves unsearched_moves(const Trace& trace, const TraceNode& node, std::size_t limit) {
  const Position position = trace.position_at(node);
  Candidates moves;
  UnsearchedMoves unsearched;
  unsearched.is_all = with_game(
      position.game(), [&]<class G>(std::type_identity<G>) { return generate_moves<G>(position, moves); });
  sort_by_gain(moves);
  const std::vector<const TraceNode*> children = trace.children(node);
  for (const Candidate& move : moves) {
    if (std::ranges::find(children, move.effect, &TraceNode::move) != children.end()) continue;
    if (unsearched.moves.size() == limit) return {std::move(unsearched.moves), false};
    unsearched.moves.push_back(move.effect);
  }
  return unsearched;
}

}  // namespace hopscope::ai
