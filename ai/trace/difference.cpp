#include "ai/trace/difference.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "ai/search/transposition_table.hpp"
#include "ai/trace/replay.hpp"

namespace hopscope::ai {
namespace {

// The search entering or leaving a node.
struct Event {
  TraceNodeId node = no_node;
  MoveTag move = MoveTag::None;
  int depth = 0;
  ScoreWindow window;
  int score = 0;
  std::optional<NodeEnd> end;  // on leaving

  friend bool operator==(const Event&, const Event&) = default;
};

// Records one range of a search's events, since all of them might not fit in memory.
class EventLog final : public ReplayListener {
 public:
  EventLog(const Trace& trace, std::uint64_t skipped, std::size_t length, const std::stop_token& stop)
      : to_skip_(skipped), length_(length) {
    replay(trace, *this, stop);
  }

  [[nodiscard]] const std::vector<Event>& events() const { return events_; }

  bool enter(TraceNodeId id, const Visit& visit, PositionKey /*key*/) override {
    return note({id, tag_of(visit.move), visit.depth, visit.window});
  }
  bool leave(TraceNodeId id, const Conclusion& conclusion) override {
    return note({.node = id, .score = conclusion.score, .end = conclusion.end});
  }

 private:
  bool note(const Event& event) {
    if (to_skip_ > 0) {
      --to_skip_;
    } else {
      events_.push_back(event);
    }
    return events_.size() < length_;
  }

  std::uint64_t to_skip_;
  std::size_t length_;
  std::vector<Event> events_;
};

// The searches agree until here, so a number means the same node in both.
Difference difference_between(const Event& a, const Event& b) {
  using enum Difference::Kind;
  const auto at = [](TraceNodeId node, Difference::Kind kind) { return Difference{{node, node}, kind}; };
  if (a.end && b.end) return at(a.node, a.end == b.end ? OtherScore : OtherEnd);
  if (a.end || b.end) return at(a.end ? a.node : b.node, OneGoesOn);
  if (a.move != b.move) return at(a.node, OtherMove);
  return at(a.node, a.depth != b.depth ? OtherDepth : OtherWindow);
}

// Most searches diverge early, so the first ranges compared are short.
std::optional<Difference> replayed_difference(const Trace& a, const Trace& b, const std::stop_token& stop) {
  constexpr std::size_t longest_stretch = 1U << 21U;
  std::uint64_t agreed = 0;
  for (std::size_t length = 1U << 12U;; length = std::min(length * 8, longest_stretch)) {
    const EventLog first(a, agreed, length, stop);
    const EventLog second(b, agreed, length, stop);
    if (stop.stop_requested()) return std::nullopt;
    const auto [in_first, in_second] = std::ranges::mismatch(first.events(), second.events());
    const bool first_goes_on = in_first != first.events().end();
    const bool second_goes_on = in_second != second.events().end();
    if (first_goes_on && second_goes_on) return difference_between(*in_first, *in_second);
    if (first_goes_on) return Difference{{in_first->node, no_node}, Difference::Kind::OneStops};
    if (second_goes_on) return Difference{{no_node, in_second->node}, Difference::Kind::OneStops};
    if (first.events().size() < length) return std::nullopt;
    agreed += length;
  }
}

std::optional<Difference> difference_below(const Trace& a, const TraceNode& ours, const Trace& b,
                                           const TraceNode& theirs) {
  using enum Difference::Kind;
  const auto here = [&](Difference::Kind kind) { return Difference{{ours.id, theirs.id}, kind}; };
  const auto states_depths = [](const Trace& trace) { return trace.nodes().front().depth > 0; };
  const auto states_windows = [](const Trace& trace) {
    return trace.can_be_repeated() || trace.has_windows();
  };
  if (ours.move != theirs.move || ours.refused != theirs.refused) return here(OtherMove);
  if (ours.depth != theirs.depth && states_depths(a) && states_depths(b)) return here(OtherDepth);
  if (ours.window() != theirs.window() && states_windows(a) && states_windows(b)) return here(OtherWindow);
  if (!a.has_unrecorded_children(ours) && !b.has_unrecorded_children(theirs)) {
    const std::vector<const TraceNode*> first = a.children(ours);
    const std::vector<const TraceNode*> second = b.children(theirs);
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
      if (const auto difference = difference_below(a, *first[i], b, *second[i])) return difference;
    }
    if (first.size() != second.size()) return here(OneGoesOn);
  }
  if (ours.end != theirs.end && ours.end != NodeEnd::Unknown && theirs.end != NodeEnd::Unknown)
    return here(OtherEnd);
  if (ours.score() && theirs.score() && ours.score() != theirs.score()) return here(OtherScore);
  return ours.size != theirs.size ? std::optional(here(OtherSize)) : std::nullopt;
}

std::optional<Difference> recorded_difference(const Trace& a, const Trace& b, const std::stop_token& stop) {
  const std::vector<const TraceNode*> first = a.roots();
  const std::vector<const TraceNode*> second = b.roots();
  // A file may hold only its last iteration.
  auto ours = std::ranges::find_first_of(first, second, {}, &TraceNode::depth, &TraceNode::depth);
  auto theirs = second.begin();
  if (ours != first.end()) {
    theirs = std::ranges::find(second, (*ours)->depth, &TraceNode::depth);
  } else if (!first.empty() && !second.empty()) {
    return difference_below(a, *first.back(), b, *second.back());
  }
  for (; ours != first.end() && theirs != second.end(); ++ours, ++theirs) {
    if (stop.stop_requested()) return std::nullopt;
    if (const auto difference = difference_below(a, **ours, b, **theirs)) return difference;
  }
  if (ours != first.end()) return Difference{{(*ours)->id, no_node}, Difference::Kind::OneStops};
  if (theirs != second.end()) return Difference{{no_node, (*theirs)->id}, Difference::Kind::OneStops};
  return std::nullopt;
}

// Whether the first node's score must be less than the second's.
bool is_surely_below(const TraceNode& low, const TraceNode& high) {
  return low.score() && high.score() && low.score() < high.score() && low.bound() != Bound::AtLeast &&
         high.bound() != Bound::AtMost;
}

}  // namespace

std::optional<Difference> first_difference(const Trace& a, const Trace& b, const std::stop_token& stop) {
  return a.can_be_repeated() && b.can_be_repeated() ? replayed_difference(a, b, stop)
                                                    : recorded_difference(a, b, stop);
}

std::vector<MoveDifference> differences_by_move(const Trace& a, const Trace& b) {
  std::vector<MoveDifference> moves;
  std::map<std::tuple<Bitboard, Square, Square, std::optional<Kind>, std::string>, std::size_t> places;
  for (std::size_t side = 0; side < 2; ++side) {
    const Trace& trace = side == 0 ? a : b;
    if (trace.deciding_root() == nullptr) continue;
    for (const TraceNode* child : trace.children(*trace.deciding_root())) {
      const Effect& move = child->move;
      const std::string refused = child->refused ? trace.notes().refused_moves.at(child->id) : "";
      const auto [place, is_new] =
          places.try_emplace({move.taken, move.from, move.to, move.promotion, refused}, moves.size());
      if (is_new) moves.emplace_back();
      moves[place->second].last_visit[side] = child->id;
      moves[place->second].nodes[side] += child->size;
    }
  }
  for (MoveDifference& move : moves) {
    const TraceNode* ours = a.find(move.last_visit[0]);
    const TraceNode* theirs = b.find(move.last_visit[1]);
    move.disagrees = ours != nullptr && theirs != nullptr &&
                     (is_surely_below(*ours, *theirs) || is_surely_below(*theirs, *ours));
  }
  return moves;
}

std::string_view difference_text(Difference::Kind kind) {
  switch (kind) {
    case Difference::Kind::OtherMove: return "They try different moves here.";
    case Difference::Kind::OtherDepth: return "They search this move to different depths.";
    case Difference::Kind::OtherWindow: return "They search this node with different windows.";
    case Difference::Kind::OtherScore: return "They give this node different scores.";
    case Difference::Kind::OtherSize: return "They visit different numbers of nodes below this one.";
    case Difference::Kind::OtherEnd: return "They end this node in different ways.";
    case Difference::Kind::OneGoesOn: return "One ends this node, and the other searches on.";
    case Difference::Kind::OneStops: break;
  }
  return "One search is over, and the other starts a new iteration.";
}

}  // namespace hopscope::ai
