// Goes through a traced search again, node by node, for questions that its recorded part cannot answer.
#pragma once

#include <stop_token>

#include "ai/trace/trace.hpp"

namespace hopscope::ai {

class ReplayListener {
 public:
  virtual ~ReplayListener() = default;

  // Each returns whether to go on.
  virtual bool enter(TraceNodeId id, const Visit& visit, PositionKey key) = 0;
  virtual bool leave(TraceNodeId /*id*/, const Conclusion& /*conclusion*/) { return true; }
};

// Runs the search again. Of another engine's trace, it can only walk through the nodes that are recorded.
void replay(const Trace& trace, ReplayListener& listener, const std::stop_token& stop);

}  // namespace hopscope::ai
