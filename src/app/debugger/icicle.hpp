// Where the nodes went: each ply a row, and each node as wide as its subtree.
#pragma once

#include <string>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::app {

struct IcicleCell {
  ai::TraceNodeId node = ai::no_node;
  int row = 0;
  float left = 0;  // from 0 to 1
  float right = 0;
  bool on_best_line = false;
  std::string title;  // empty until it is first needed
};

// The cells of `top` and below it, leaving out those too thin to see.
std::vector<IcicleCell> icicle(const ai::Trace& trace, const ai::TraceNode& top);

}  // namespace hopscope::app
