#include "ai/trace/stepping.hpp"

#include <algorithm>

#include "ai/trace/replay.hpp"

namespace hopscope::ai {
namespace {

// From a node's entry or return to its sibling in that direction, or else to its parent's entry or return.
std::optional<Moment> beside(const Trace& trace, const TraceNode& node, bool forwards) {
  const TraceNode* parent = trace.find(node.parent);
  const std::vector<const TraceNode*> siblings = parent != nullptr ? trace.children(*parent) : trace.roots();
  const auto here = std::ranges::find(siblings, &node);
  if (forwards && here + 1 != siblings.end()) return Moment{here[1]->id, false};
  if (!forwards && here != siblings.begin()) return Moment{here[-1]->id, true};
  return parent != nullptr ? std::optional(Moment{parent->id, forwards}) : std::nullopt;
}

// From a node's entry or return into its nearest child, or else to its own return or entry.
Moment inside(const Trace& trace, const TraceNode& node, bool forwards) {
  const std::vector<const TraceNode*> children = trace.children(node);
  if (children.empty()) return {node.id, forwards};
  return forwards ? Moment{children.front()->id, false} : Moment{children.back()->id, true};
}

// The first node that has not been entered by this moment.
TraceNodeId next_to_enter(const Trace& trace, Moment moment) {
  return moment.returning ? trace.find(moment.node)->end_id() : moment.node + 1;
}

bool has_returned(const TraceNode& node, Moment moment, TraceNodeId next) {
  const bool is_above = node.contains(moment.node) && moment != Moment{node.id, true};
  return node.id < next && !is_above;
}

std::optional<Moment> next_new_best_move(const Trace& trace, Moment from) {
  const TraceNodeId next = next_to_enter(trace, from);
  std::optional<Effect> best;
  for (const TraceNode* root : trace.roots()) {
    for (const TraceNode* move : trace.children(*root)) {
      if (!move->was_best || move->move == best) continue;
      if (!has_returned(*move, from, next)) return Moment{move->id, true};
      best = move->move;
    }
  }
  return std::nullopt;
}

class Tripwire final : public ReplayListener {
 public:
  Tripwire(const Breakpoint& breakpoint, TraceNodeId first) : breakpoint_(breakpoint), first_(first) {}

  [[nodiscard]] std::optional<Moment> tripped() const { return tripped_; }

  bool enter(TraceNodeId id, const Visit& visit, PositionKey key) override {
    if (matches(visit, key) && id >= first_) tripped_ = Moment{id, false};
    return !tripped_;
  }

 private:
  bool matches(const Visit& visit, PositionKey key) {
    if (const auto* position = std::get_if<AtPosition>(&breakpoint_)) return key == position->key;
    const std::vector<Effect>& line = std::get<AtLine>(breakpoint_).moves;
    if (visit.ply > std::ssize(line)) return false;
    shared_plies_ = std::min(shared_plies_, std::max(visit.ply - 1, 0));
    if (shared_plies_ == visit.ply - 1 && line[shared_plies_] == visit.move) ++shared_plies_;
    return shared_plies_ == std::ssize(line);
  }

  const Breakpoint& breakpoint_;
  TraceNodeId first_;
  int shared_plies_ = 0;  // between the breakpoint's line and the one being searched
  std::optional<Moment> tripped_;
};

class EndTripwire final : public ReplayListener {
 public:
  EndTripwire(NodeEnd end, Moment from) : end_(end), from_(from) {}

  [[nodiscard]] std::optional<Moment> tripped() const { return tripped_; }

  bool enter(TraceNodeId id, const Visit& /*visit*/, PositionKey /*key*/) override {
    is_armed_ = is_armed_ || from_ == Moment{id, false};
    return true;
  }
  bool leave(TraceNodeId id, const Conclusion& conclusion) override {
    if (is_armed_ && conclusion.end == end_) tripped_ = Moment{id, true};
    is_armed_ = is_armed_ || from_ == Moment{id, true};
    return !tripped_;
  }

 private:
  NodeEnd end_;
  Moment from_;
  bool is_armed_ = false;
  std::optional<Moment> tripped_;
};

std::optional<Moment> first_entered(const std::vector<TraceNodeId>& nodes, TraceNodeId from) {
  std::optional<Moment> first;
  for (const TraceNodeId node : nodes) {
    if (node >= from && (!first || node < first->node)) first = Moment{node, false};
  }
  return first;
}

}  // namespace

bool needs_opening(const Trace& trace, Moment from, StepKind step) {
  return step == (from.returning ? StepKind::Back : StepKind::Into) &&
         trace.has_unrecorded_children(*trace.find(from.node)) && trace.can_be_repeated();
}

std::optional<Moment> moment_after(const Trace& trace, Moment from, StepKind step) {
  const TraceNode& node = *trace.find(from.node);
  switch (step) {
    case StepKind::Into: return from.returning ? beside(trace, node, true) : inside(trace, node, true);
    case StepKind::Over: return from.returning ? beside(trace, node, true) : Moment{node.id, true};
    case StepKind::Back: return from.returning ? inside(trace, node, false) : beside(trace, node, false);
    case StepKind::Out: break;
  }
  const Moment out{node.is_root() ? node.id : node.parent, true};
  return out != from ? std::optional(out) : std::nullopt;
}

std::vector<StackFrame> frames_at(const Trace& trace, Moment moment) {
  const TraceNodeId next = next_to_enter(trace, moment);
  std::vector<StackFrame> frames;
  for (const TraceNode* node : trace.path_to(*trace.find(moment.node))) {
    ScoreWindow window = node->window();
    const bool has_begun = node->id != moment.node || moment.returning;
    if (has_begun) window.alpha = std::max(window.alpha, node->stand_pat_score().value_or(window.alpha));
    for (const TraceNode* child : trace.children(*node)) {
      if (child->was_best && child->score() && has_returned(*child, moment, next))
        window.alpha = std::max(window.alpha, -*child->score());
    }
    frames.push_back({node, window});
  }
  return frames;
}

std::optional<Moment> run_to(const Trace& trace, Moment from, const Breakpoint& breakpoint,
                             const std::stop_token& stop) {
  if (std::holds_alternative<AtNewBestMove>(breakpoint)) return next_new_best_move(trace, from);
  if (const auto* listed = std::get_if<AtNodes>(&breakpoint))
    return first_entered(listed->nodes, next_to_enter(trace, from));
  if (const auto* ending = std::get_if<AtEnd>(&breakpoint)) {
    EndTripwire tripwire(ending->end, from);
    replay(trace, tripwire, stop);
    return tripwire.tripped();
  }
  Tripwire tripwire(breakpoint, next_to_enter(trace, from));
  replay(trace, tripwire, stop);
  return tripwire.tripped();
}

}  // namespace hopscope::ai
