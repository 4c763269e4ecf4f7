#include "ai/trace/difference.hpp"

#include <algorithm>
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

Difference difference_between(const Event& a, const Event& b) {
  using enum Difference::Kind;
  if (a.end && b.end) return {a.node, OtherEnd};
  if (a.end || b.end) return {a.end ? a.node : b.node, OneGoesOn};
  if (a.move != b.move) return {a.node, OtherMove};
  return {a.node, a.depth != b.depth ? OtherDepth : OtherWindow};
}

}  // namespace

// Most searches diverge early, so the first ranges compared are short.
std::optional<Difference> first_difference(const Trace& a, const Trace& b, const std::stop_token& stop) {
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
    if (first_goes_on || second_goes_on)
      return Difference{(first_goes_on ? in_first : in_second)->node, Difference::Kind::OneStops};
    if (first.events().size() < length) return std::nullopt;
    agreed += length;
  }
}

std::string_view difference_text(Difference::Kind kind) {
  switch (kind) {
    case Difference::Kind::OtherMove: return "They try different moves here.";
    case Difference::Kind::OtherDepth: return "They search this move to different depths.";
    case Difference::Kind::OtherWindow: return "They search this node with different windows.";
    case Difference::Kind::OtherEnd: return "They end this node in different ways.";
    case Difference::Kind::OneGoesOn: return "One ends this node, and the other searches on.";
    case Difference::Kind::OneStops: break;
  }
  return "One search is over, and the other starts a new iteration.";
}

}  // namespace hopscope::ai
