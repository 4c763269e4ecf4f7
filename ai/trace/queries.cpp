#include "ai/trace/queries.hpp"

#include <algorithm>
#include <memory>

#include "ai/games/dispatch.hpp"
#include "ai/games/weights.hpp"
#include "ai/search/root.hpp"

namespace hopscope::ai {

MoveLister move_lister(Game game) {
  return with_game(game, [&]<class G>(std::type_identity<G>) -> MoveLister {
    const auto weights = std::make_shared<const Weights>(material_weights(game));
    return [weights, generator = std::make_shared<G>(*weights)](const Position& position, int hops) {
      ListedMoves listed;
      const auto& board = position.as<typename G::Board>();
      if (G::standing(board) != Standing::Playing) return listed;
      Candidates moves;
      BudgetMeter unlimited({}, {});
      listed.is_all =
          generator->add_captures(board, {.hops = hops, .stop_at_a_win = false}, unlimited, moves);
      if (!G::must_capture(board)) G::add_steps(board, moves);
      sort_by_gain(moves);
      listed.moves.reserve(moves.size());
      for (const Candidate& move : moves) listed.moves.push_back(move.effect);
      return listed;
    };
  });
}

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

ListedMoves unsearched_moves(const Trace& trace, const TraceNode& node, std::size_t limit) {
  return unsearched_moves(move_lister(trace.history().game()), trace.position_at(node), trace.children(node),
                          limit);
}

ListedMoves unsearched_moves(const MoveLister& lister, const Position& position,
                             std::span<const TraceNode* const> children, std::size_t limit) {
  constexpr int most_hops = 1024;
  const ListedMoves legal = lister(position, most_hops);
  ListedMoves unsearched{.is_all = legal.is_all};
  for (const Effect& move : legal.moves) {
    if (std::ranges::find(children, move, &TraceNode::move) != children.end()) continue;
    if (unsearched.moves.size() == limit) return {std::move(unsearched.moves), false};
    unsearched.moves.push_back(move);
  }
  return unsearched;
}

const TraceNode* counterpart(const Trace& trace, const TraceNode& node, const Trace& other) {
  if (!trace.has_same_root(other)) return nullptr;
  const TraceNode* found = nullptr;
  for (const TraceNode* step : trace.path_to(node)) {
    const auto is_unlike = [&](const TraceNode* each) {
      return step->is_root() ? each->depth != step->depth : each->move != step->move;
    };
    auto ours = step->is_root() ? trace.roots() : trace.children(*trace.find(step->parent));
    auto theirs = found == nullptr ? other.roots() : other.children(*found);
    std::erase_if(ours, is_unlike);
    std::erase_if(theirs, is_unlike);
    if (theirs.empty() && step->is_root() && other.deciding_root() != nullptr)
      theirs = {other.deciding_root()};
    if (theirs.empty()) break;
    // A move that was searched again has several visits.
    found = theirs[std::min<std::size_t>(std::ranges::find(ours, step) - ours.begin(), theirs.size() - 1)];
  }
  return found;
}

}  // namespace hopscope::ai
