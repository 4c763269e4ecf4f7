// The observer that makes traces. It notes every node, and forgets the inside of a subtree that turns out
// small.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "ai/trace/node.hpp"

namespace hopscope::ai {

class Recorder {
 public:
  using Stamp = TraceNodeId;

  struct Scope {
    TraceNodeId subtree = no_node;  // records only this node's subtree, and then stops the search
    TraceNodeId target = no_node;   // keeps the way to this node, and most of what lies just below it
    std::optional<int> plies;       // keeps exactly the nodes down to this ply instead
    std::size_t most_nodes = 400'000;
  };

  explicit Recorder(Scope scope) : scope_(scope), recording_(scope.subtree == no_node) {}

  // Asks the search to stop when the recorder has all that it wants, or with `plies` more than it can hold.
  std::stop_source& stop() { return stop_; }
  [[nodiscard]] TraceNodeId deciding_root() const { return deciding_root_; }
  [[nodiscard]] PositionKey subtree_key() const { return subtree_key_; }
  std::vector<TraceNode>& nodes() { return nodes_; }

  void enter(const Visit& visit, PositionKey key) {
    ply_ = visit.ply;
    ids_[ply_] = ++visited_;
    if (visited_ == scope_.subtree) {
      recording_ = true;
      subtree_key_ = key;
    }
    if (!recording_) return;
    places_[ply_] = nodes_.size();
    nodes_.push_back({.move = visit.move,
                      .id = visited_,
                      .parent = ply_ > 0 ? ids_[ply_ - 1] : no_node,
                      .alpha = static_cast<std::int16_t>(visit.window.alpha),
                      .beta = static_cast<std::int16_t>(visit.window.beta),
                      .depth = static_cast<std::int16_t>(visit.depth),
                      .ply = static_cast<std::uint8_t>(ply_),
                      .reduction = static_cast<std::uint8_t>(visit.reduction),
                      .again = visit.again});
  }

  void evaluated(int score) {
    if (recording_) current().evaluated = static_cast<std::int16_t>(score);
  }
  void capped() {
    if (recording_) current().capped = true;
  }
  void table_hit(Stamp source) {
    if (recording_) current().source = source;
  }
  void new_best_move() {
    if (!recording_) return;
    current().best_child = ids_[ply_ + 1];
    nodes_[places_[ply_ + 1]].was_best = true;
  }

  void leave(const Conclusion& conclusion) {
    if (recording_) finish(current(), conclusion);
    --ply_;
  }

  void result_taken() { deciding_root_ = ids_[0]; }
  [[nodiscard]] Stamp stamp() const { return ids_[ply_]; }

 private:
  // A search this small is recorded whole. In a larger one, a subtree must hold a share of the nodes so far.
  static constexpr std::uint64_t nodes_always_kept = 20'000;
  static constexpr std::uint64_t smallest_share = 512;

  TraceNode& current() { return nodes_[places_[ply_]]; }

  void finish(TraceNode& node, const Conclusion& conclusion) {
    node.size = visited_ - node.id + 1;
    node.end = conclusion.end;
    node.incomplete = conclusion.incomplete;
    const bool has_score = node.end != NodeEnd::Interrupted || (node.is_root() && node.best_child != no_node);
    if (has_score) node.returned = static_cast<std::int16_t>(conclusion.score);
    if (node.size > 1 && !keeps_children(node)) nodes_.resize(places_[ply_] + 1);
    if (ids_[ply_] == scope_.subtree) recording_ = false;
    if (!recording_ || (scope_.plies && ply_ <= *scope_.plies && nodes_.size() > scope_.most_nodes))
      stop_.request_stop();
  }

  [[nodiscard]] bool keeps_children(const TraceNode& node) const {
    if (scope_.plies) return int{node.ply} < *scope_.plies;
    if (node.is_root() || node.contains(scope_.target)) return true;
    const std::uint64_t from_target =
        visited_ > scope_.target ? visited_ - scope_.target : scope_.target - visited_;
    if (from_target < nodes_always_kept) return true;
    const bool is_best_line = node.bound() == Bound::Exact;
    if (is_best_line && nodes_.size() < scope_.most_nodes / 2) return true;
    return node.size >= from_target / smallest_share && nodes_.size() < scope_.most_nodes;
  }

  Scope scope_;
  bool recording_;
  std::stop_source stop_;
  std::vector<TraceNode> nodes_;
  std::array<TraceNodeId, deepest_ply> ids_{};     // of the line being searched
  std::array<std::size_t, deepest_ply> places_{};  // of the same nodes in `nodes_`
  int ply_ = 0;
  TraceNodeId visited_ = 0;
  TraceNodeId deciding_root_ = no_node;
  PositionKey subtree_key_ = 0;
};

}  // namespace hopscope::ai
