// The rows of the search tree as it stands open: the nodes below one root, and the moves never searched.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::app {

struct OutlineRow {
  enum class Kind : std::uint8_t {
    Node,
    Unsearched,
    MoreUnsearched,  // than are listed
    Unrecorded,      // stands for children that the trace does not hold yet
  };

  Kind kind = Kind::Node;
  ai::TraceNodeId parent = ai::no_node;
  ai::TraceNodeId node = ai::no_node;
  Effect move;
  int indent = 0;
  bool on_best_line = false;
  std::string title;  // written when the row is first seen
};

class Outline {
 public:
  [[nodiscard]] ai::TraceNodeId root() const { return root_; }
  [[nodiscard]] bool is_open(ai::TraceNodeId node) const { return open_.contains(node); }
  [[nodiscard]] static bool can_open(const ai::TraceNode& node);

  // Starts afresh, with as much of the best line open as leaves the other first moves in sight.
  void start_at(const ai::Trace& trace, const ai::TraceNode* root);
  void set_open(ai::TraceNodeId node, bool open);
  // Opens the way to a node, under whichever root it has.
  void reveal(const ai::Trace& trace, const ai::TraceNode& node, bool close_the_rest);
  // The trace has grown, or the notation has changed.
  void refresh() { stale_ = true; }

  // The rows stay as they are until the next call, whatever is opened or closed meanwhile.
  const std::vector<OutlineRow>& rows(const ai::Trace& trace);
  OutlineRow& row(std::size_t number) { return rows_[number]; }

 private:
  void close_all_under(ai::TraceNodeId root);
  void add_rows(const ai::Trace& trace, const ai::TraceNode& parent, bool on_best_line);

  ai::TraceNodeId root_ = ai::no_node;
  std::set<ai::TraceNodeId> open_;
  std::vector<OutlineRow> rows_;
  bool stale_ = true;
};

}  // namespace hopscope::app
