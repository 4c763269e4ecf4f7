// The one place where the nodes of a trace are put into words.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "ai/trace/trace.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {

struct NodeEndFacts {
  NodeEnd end;
  std::string_view id;  // in trace files
  std::string_view label;
  std::string_view explanation;
  std::string_view unsearched;  // why the moves that were not searched were not
};

inline constexpr auto all_node_ends = std::to_array<NodeEndFacts>({
    {NodeEnd::AllSearched, "searched", "all searched", "Every move was searched.", "not searched"},
    {NodeEnd::Cutoff, "cutoff", "cutoff",
     "One move is so good that the opponent would avoid this position, so the rest need no search.",
     "not needed"},
    {NodeEnd::TableHit, "table-hit", "table hit",
     "The position had already been searched at least this deeply, and the table gave its score.",
     "not needed"},
    {NodeEnd::ReverseFutility, "reverse-futility", "pruned: far ahead",
     "Reverse futility pruning: the side to move is so far ahead of what it needs that no move was searched.",
     "pruned"},
    {NodeEnd::Futility, "futility", "pruned: futile",
     "Futility pruning: the remaining moves win too little material to matter.", "pruned"},
    {NodeEnd::LateMovePruning, "late-move-pruning", "pruned: late moves",
     "Late-move pruning: the likeliest moves failed, so the remaining ones were skipped.", "pruned"},
    {NodeEnd::Horizon, "horizon", "horizon", "The search goes no deeper, so the evaluation is the score.",
     "past the horizon"},
    {NodeEnd::Threatened, "threatened", "threat extension",
     "Threat extension: the opponent is about to jump, so every step was searched, though this is the "
     "horizon.",
     "not searched"},
    {NodeEnd::StandPat, "stand-pat", "stand pat",
     "Quiescence: the position is already good enough for the side to move, so no capture needs a look.",
     "past the horizon"},
    {NodeEnd::Quiet, "quiescence", "quiescence",
     "Quiescence: past the horizon, only forced or promising captures are searched.", "past the horizon"},
    {NodeEnd::Repetition, "repetition", "repetition",
     "The position has stood before, so it counts as a draw.", "after a draw"},
    {NodeEnd::QuietPlies, "quiet-plies", "quiet-move draw",
     "Too many quiet moves in a row have drawn the game.", "after a draw"},
    {NodeEnd::GameOver, "game-over", "game over", "The game has ended in this position.", "after the end"},
    {NodeEnd::Interrupted, "interrupted", "out of budget",
     "The search ran out of nodes or time, or was stopped.", "not reached"},
    {NodeEnd::Unknown, "unknown", "", "The trace does not say why this node ended.", "not in the trace"},
});

constexpr const NodeEndFacts& facts(NodeEnd end) { return all_node_ends[static_cast<std::size_t>(end)]; }

// A technical term, with a one-line definition.
struct Gloss {
  std::string_view word;
  std::string_view meaning;
};

// "leaf", "PV node", "cut node" or "all node", for a node with a score.
Gloss node_type(const TraceNode& node);

// The move that led to a node from the position before it. For a root, "depth 7" or "depth 7, again".
std::string node_title(const Trace& trace, const Position& before, const TraceNode& node,
                       Notation notation = Notation::Canonical);
std::string node_title(const Trace& trace, const TraceNode& node, Notation notation);
// The same, but a long chain, which is slow to write out, has only its ends and its length: "d1…h5 ×9".
std::string brief_title(const Trace& trace, const Position& before, const TraceNode& node, Notation notation);
std::string brief_title(const Trace& trace, const TraceNode& node, Notation notation);
// The node's score and bound, for the side to move at the root.
std::string node_score_text(const TraceNode& node);
// A few words on how the node was searched and why it ended: "reduced, cutoff".
std::string node_summary(const TraceNode& node);
// The same in whole sentences. What another engine's trace says is given as its claim.
std::string node_story(const Trace& trace, const TraceNode& node);

inline constexpr Gloss incomplete_gloss{
    "incomplete", "Some positions had too many chains to generate, so the true score may differ."};

}  // namespace hopscope::ai
