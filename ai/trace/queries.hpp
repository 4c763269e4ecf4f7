// What can be read off a trace without searching again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::ai {

// One iteration, by the last of its visits to the root that found a move.
struct Iteration {
  const TraceNode* root = nullptr;
  const TraceNode* best = nullptr;  // the node of its best move, if it has one
  std::uint64_t nodes = 0;          // over all its visits to the root
};
std::vector<Iteration> iterations(const Trace& trace);

// The best move of a node, the best reply to that, and so on, as far as they are recorded.
std::vector<const TraceNode*> best_line(const Trace& trace, const TraceNode& node);

struct ListedMoves {
  std::vector<Effect> moves;
  bool is_all = true;
};
// Lists a position's moves as the search would, captures first, and stops following chains after so many
// hops.
using MoveLister = std::function<ListedMoves(const Position& position, int hops)>;
MoveLister move_lister(Game game);

// The legal moves that have no node below this one, captures first. The node's children must be recorded.
ListedMoves unsearched_moves(const Trace& trace, const TraceNode& node, std::size_t limit);
// The same, for a caller that asks of many nodes and has their positions.
ListedMoves unsearched_moves(const MoveLister& lister, const Position& position,
                             std::span<const TraceNode* const> children, std::size_t limit);

// The node of another trace that the same moves lead to, or the last one on the way. There is none if the
// other is a search of another position.
const TraceNode* counterpart(const Trace& trace, const TraceNode& node, const Trace& other);

}  // namespace hopscope::ai
