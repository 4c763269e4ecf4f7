// Finding the nodes of a trace by move, end, score or number.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "ai/trace/trace.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

// A node passes if it has all that is given.
struct NodeFilter {
  struct Scores {
    int least = -infinite_score;
    int most = infinite_score;
  };

  std::string move;              // in any notation
  std::vector<NodeEnd> ends;     // any one of them
  std::optional<Scores> scores;  // for the side to move at the root
  std::optional<TraceNodeId> id;
};

// Words such as "11-15", "cutoff", ">=0.5" and "#120". An end may be given by the start of its name.
Result<NodeFilter> read_node_filter(std::string_view written);

// The recorded nodes that pass, in visiting order.
std::vector<TraceNodeId> filter_nodes(const Trace& trace, const NodeFilter& filter,
                                      const std::stop_token& stop = {});

}  // namespace hopscope::ai
