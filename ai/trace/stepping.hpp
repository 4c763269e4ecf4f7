// Walking through a search as through a program in a debugger, forwards and back.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <variant>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::ai {

// A moment of the search: it has just entered a node, or is about to return from it.
struct Moment {
  TraceNodeId node = 1;
  bool returning = false;

  friend constexpr bool operator==(Moment, Moment) = default;
};

enum class StepKind : std::uint8_t { Into, Over, Out, Back };

// The functions below take a moment whose node is recorded.

// Whether the node's children have to be recorded before this step can be taken.
bool needs_opening(const Trace& trace, Moment from, StepKind step);
// There is none past either end of the search.
std::optional<Moment> moment_after(const Trace& trace, Moment from, StepKind step);

// A node on the way to a moment, with its window as it then stands.
struct StackFrame {
  const TraceNode* node = nullptr;
  ScoreWindow window;
};
// From the root down. A node that is returning has already passed its score to its parent.
std::vector<StackFrame> frames_at(const Trace& trace, Moment moment);

struct AtPosition {
  PositionKey key = 0;
};
struct AtLine {
  std::vector<Effect> moves;  // from the root
};
struct AtNewBestMove {};
// On returning from a node that ends this way.
struct AtEnd {
  NodeEnd end = NodeEnd::Cutoff;
};
struct AtNodes {
  std::vector<TraceNodeId> nodes;
};
using Breakpoint = std::variant<AtPosition, AtLine, AtNewBestMove, AtEnd, AtNodes>;

// The next moment at which the breakpoint is met. Its node may not be recorded yet.
std::optional<Moment> run_to(const Trace& trace, Moment from, const Breakpoint& breakpoint,
                             const std::stop_token& stop = {});

}  // namespace hopscope::ai
