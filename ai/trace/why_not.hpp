// "Why not this move?": a search of that move alone, set beside the search that chose another.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "ai/trace/trace.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {

struct WhyNot {
  ScoredLine line;  // the move, and after it the refutation
  ScoredLine best;
  bool was_chosen = false;
  int depth = 0;                     // of the move's own search
  TraceNodeId last_visit = no_node;  // of the original search to the move, if it made any
  std::string verdict;               // sentences that set the two scores side by side
  std::string treatment;             // sentences on what the original search did with the move
  std::string source;                // the outside engine whose scores these are, if they are one's

  [[nodiscard]] const Move& move() const { return line.moves.front(); }
  [[nodiscard]] std::vector<Move> refutation() const { return {line.moves.begin() + 1, line.moves.end()}; }
};

// "scores +0.35" or "loses in 2".
std::string worth_of(const ScoredLine& line);

// For a legal move at the root of a trace whose result has a move.
WhyNot why_not(const Trace& trace, const Move& move, Notation notation = Notation::Canonical,
               std::stop_token stop = {});

}  // namespace hopscope::ai
