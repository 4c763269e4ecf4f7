// Part of a search laid out as a tree of nodes and edges, with the branches that were pruned, and how it
// stands at each step of the search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "ai/trace/stepping.hpp"
#include "rules/notation.hpp"

namespace hopscope::app {

struct PictureNode {
  const ai::TraceNode* visit = nullptr;  // null for a move that was pruned
  Effect move;
  std::string title;
  int parent = -1;
  int end = 0;       // the place after the nodes below it
  int level = 0;     // from the top of the picture
  float x = 0;       // in widths of a leaf
  float room = 0;    // to its nearest neighbour on the level
  int entered = 0;   // the step at which it appears
  int returned = 0;  // the step at which its value is known
  int pruned = 0;    // moves: its own that were never searched, or those that it stands for

  [[nodiscard]] bool is_pruned() const { return visit == nullptr; }
  // Whether it stands for several pruned moves.
  [[nodiscard]] bool is_bundle() const { return is_pruned() && pruned > 1; }
};

// A node part of the way through its search, for the side to move there.
struct NodeProgress {
  ai::ScoreWindow window;
  std::optional<int> best;
  int best_child = -1;  // its place, unless the mover does best to stand pat
};

struct PictureTally {
  std::uint64_t visited = 0;  // with those that are not drawn
  std::uint64_t pruned = 0;   // moves struck out, in the plies that are drawn
};

class TreePicture {
 public:
  static constexpr std::size_t most_nodes = 20'000;

  struct Step {
    int place = 0;
    bool returning = false;  // a node with nothing drawn below it has only this step
    PictureTally tally;      // so far
  };

  // The recorded node `top`, and as many of the `plies` below it as have no more than `most_nodes`.
  TreePicture(ai::Trace trace, ai::TraceNodeId top, int plies, Notation notation,
              const std::stop_token& stop = {});

  [[nodiscard]] const ai::Trace& trace() const { return trace_; }
  // In visiting order. A node's place is its index here.
  [[nodiscard]] const std::vector<PictureNode>& nodes() const { return nodes_; }
  [[nodiscard]] const PictureNode& node(int place) const { return nodes_[place]; }
  [[nodiscard]] const ai::TraceNode& top() const { return *nodes_.front().visit; }
  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] int plies() const { return plies_; }
  // Whether one ply more would show more.
  [[nodiscard]] bool can_deepen() const { return can_deepen_; }
  [[nodiscard]] bool is_whole() const { return is_whole_; }
  [[nodiscard]] bool has_counted_all_pruned() const { return has_counted_all_pruned_; }

  [[nodiscard]] bool has_children(int place) const { return node(place).end > place + 1; }
  // Whether it was searched deeper than it is drawn.
  [[nodiscard]] bool is_folded(int place) const {
    return !node(place).is_pruned() && node(place).visit->size > 1 && !has_children(place);
  }
  // Whether the side to move at the root is to move there.
  [[nodiscard]] bool is_max(int level) const { return (top().ply + level) % 2 == 0; }
  // The deepest node drawn at or above one of the trace's, if that lies under the top.
  [[nodiscard]] std::optional<int> place_of(ai::TraceNodeId id) const;

  [[nodiscard]] const Step& step(int number) const { return steps_[number]; }
  [[nodiscard]] int last_step() const { return static_cast<int>(steps_.size()) - 1; }
  [[nodiscard]] ai::Moment moment_at(int step) const;
  // The last step by which no more than so many nodes had been visited.
  [[nodiscard]] int step_after(std::uint64_t visits) const;
  [[nodiscard]] std::optional<int> next_cutoff(int after_step) const;
  [[nodiscard]] NodeProgress progress(int place, int step) const;

 private:
  class Builder;

  ai::Trace trace_;
  std::vector<PictureNode> nodes_;
  std::vector<Step> steps_;
  float width_ = 0;
  int plies_ = 0;
  bool can_deepen_ = false;
  bool is_whole_ = true;
  bool has_counted_all_pruned_ = true;
};

// A file need not say how its nodes end, and then the scores tell.
bool is_cutoff(const ai::TraceNode& node);

// How many plies below a recorded node have no more than so many nodes between them. At least one.
int plies_within(const ai::Trace& trace, const ai::TraceNode& top, std::size_t nodes);

}  // namespace hopscope::app
