// One visit of a search, as a trace records it.
#pragma once

#include <cstdint>
#include <optional>

#include "ai/search/observer.hpp"
#include "rules/play/position.hpp"

namespace hopscope::ai {

// A node's number in visiting order, from 1. The nodes below it have the numbers that follow.
using TraceNodeId = std::uint64_t;
inline constexpr TraceNodeId no_node = 0;

// Scores and the window are for the side to move at the node.
struct TraceNode {
  static constexpr std::int16_t no_score = -32'768;

  Effect move;  // that led here
  TraceNodeId id = no_node;
  TraceNodeId parent = no_node;
  std::uint64_t size = 1;  // of its subtree, itself included
  TraceNodeId best_child = no_node;
  TraceNodeId source = no_node;  // for a table hit, the node that stored the entry
  std::int16_t alpha = -infinite_score;
  std::int16_t beta = infinite_score;
  std::int16_t returned = no_score;
  std::int16_t evaluated = no_score;
  std::int16_t depth = 0;
  std::uint8_t ply = 0;
  std::uint8_t reduction = 0;
  NodeEnd end = NodeEnd::Unknown;
  bool again = false;         // a re-search, after a reduced or narrow one
  bool was_best : 1 = false;  // for a time at least, it was its parent's best move
  bool capped : 1 = false;    // chains of this position were left ungenerated
  bool incomplete : 1 = false;
  // These come only from files. The trace's flaws say more.
  bool refused : 1 = false;  // its move is not a legal one, so `move` is empty and its children are left out
  bool own_end : 1 = false;  // its `end` is a word of the author's own
  bool unfinished : 1 = false;  // the file stops inside it

  [[nodiscard]] bool is_root() const { return ply == 0; }
  [[nodiscard]] bool has_move() const { return move != Effect{}; }
  // Other engines may let a side pass.
  [[nodiscard]] bool is_pass() const { return !is_root() && !has_move() && !refused; }
  [[nodiscard]] TraceNodeId end_id() const { return id + size; }
  [[nodiscard]] bool contains(TraceNodeId other) const { return other >= id && other < end_id(); }
  [[nodiscard]] ScoreWindow window() const { return {alpha, beta}; }
  [[nodiscard]] std::optional<int> score() const { return known(returned); }
  [[nodiscard]] std::optional<int> evaluation() const { return known(evaluated); }
  // For a node with a score. An interrupted root has the best of the moves that it got to.
  [[nodiscard]] Bound bound() const { return window().bound_of(returned); }
  // Past the horizon, the score that the mover has without moving.
  [[nodiscard]] std::optional<int> stand_pat_score() const {
    return depth <= 0 && end != NodeEnd::Horizon ? evaluation() : std::nullopt;
  }

  // People read a tree most easily with every score for one side, the one to move at the root.
  [[nodiscard]] bool root_side_moves() const { return ply % 2 == 0; }
  [[nodiscard]] int for_root(int own) const { return root_side_moves() ? own : -own; }
  [[nodiscard]] ScoreWindow for_root(ScoreWindow own) const {
    return root_side_moves() ? own : own.for_opponent();
  }

  [[nodiscard]] Position played_on(const Position& before) const {
    if (is_root() || refused) return before;
    return is_pass() ? before.after_pass() : before.after(move);
  }

 private:
  static std::optional<int> known(int score) {
    return score == no_score ? std::nullopt : std::optional(score);
  }
};

}  // namespace hopscope::ai
