#include "ai/trace/replay.hpp"

#include <utility>
#include <vector>

#include "ai/games/observed_search.hpp"

namespace hopscope::ai {
namespace {

class Relay : public NoObserver {
 public:
  explicit Relay(ReplayListener& listener) : listener_(listener) {}

  std::stop_source& stop() { return stop_; }

  void enter(const Visit& visit, PositionKey key) {
    line_.push_back(++visited_);
    if (!stop_.stop_requested() && !listener_.enter(visited_, visit, key)) stop_.request_stop();
  }
  void leave(const Conclusion& conclusion) {
    if (!stop_.stop_requested() && !listener_.leave(line_.back(), conclusion)) stop_.request_stop();
    line_.pop_back();
  }

 private:
  ReplayListener& listener_;
  std::stop_source stop_;
  std::vector<TraceNodeId> line_;
  TraceNodeId visited_ = 0;
};

void walk_recorded(const Trace& trace, ReplayListener& listener, const std::stop_token& stop) {
  std::vector<std::pair<const TraceNode*, Position>> line;
  const auto return_to = [&](std::size_t ply) {
    for (; line.size() > ply; line.pop_back()) {
      const TraceNode& node = *line.back().first;
      if (!listener.leave(node.id, {node.score().value_or(0), node.end, node.incomplete})) return false;
    }
    return true;
  };
  for (const TraceNode& node : trace.nodes()) {
    if (stop.stop_requested() || !return_to(node.ply)) return;
    line.emplace_back(&node,
                      node.is_root() ? trace.history().position() : node.played_on(line.back().second));
    const Visit visit{node.move, node.ply, node.depth, node.window(), node.reduction, node.again};
    if (!listener.enter(node.id, visit, line.back().second.key())) return;
  }
  return_to(0);
}

}  // namespace

void replay(const Trace& trace, ReplayListener& listener, const std::stop_token& stop) {
  if (!trace.can_be_repeated()) return walk_recorded(trace, listener, stop);
  Relay relay(listener);
  const std::stop_callback pass_on(stop, [&] { relay.stop().request_stop(); });
  observed_search(trace.history(), repeating(trace.settings(), trace.result()), relay,
                  relay.stop().get_token());
}

}  // namespace hopscope::ai
