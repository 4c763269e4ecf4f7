#include "ai/trace/trace.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/evaluation.hpp"
#include "ai/games/observed_search.hpp"
#include "ai/habits.hpp"
#include "ai/scales.hpp"
#include "ai/trace/recorder.hpp"

namespace hopscope::ai {
namespace {

// Past this, what was opened earlier is forgotten: about 50 MB.
constexpr std::size_t most_nodes_held = 700'000;
constexpr std::size_t most_nodes_opened = 100'000;

// The engine's behaviour is its own best fingerprint: what it finds, and at what cost, in each game.
std::string fingerprint_of_behaviour() {
  std::uint64_t fingerprint = weights_fingerprint();
  for (const Game game : all_games) {
    const SearchResult result = search(History(game), {.depth = scales[game].fingerprint_depth});
    fingerprint = scrambled(scrambled(fingerprint + result.nodes) + result.score);
  }
  return fmt::format("{:016x}", fingerprint);
}

Trace recorded_search(const History& history, const SearchSettings& asked, Recorder& recorder,
                      std::stop_token stop, const IterationCallback& after_iteration) {
  const SearchSettings settings = settled_for(history.position(), asked);
  SearchResult result = observed_search(history, settings, recorder, std::move(stop), after_iteration);
  return {{history, settings, std::move(result), std::nullopt, recorder.deciding_root()},
          std::move(recorder.nodes())};
}

}  // namespace

const EngineIdentity& this_engine() {
  static const EngineIdentity engine{"Hopscope", fingerprint_of_behaviour()};
  return engine;
}

Trace::Trace(Origin origin, std::vector<TraceNode> nodes)
    : origin_(std::make_shared<const Origin>(std::move(origin))),
      nodes_(std::make_shared<const std::vector<TraceNode>>(std::move(nodes))),
      first_nodes_(nodes_) {}

Trace Trace::with_result(SearchResult result, FileNotes notes) const {
  Origin origin = *origin_;
  origin.result = std::move(result);
  origin.notes = std::move(notes);
  Trace other = *this;
  other.origin_ = std::make_shared<const Origin>(std::move(origin));
  return other;
}

std::string_view Trace::own_keys(TraceNodeId id) const {
  const auto keys = notes().own_keys.find(id);
  return keys != notes().own_keys.end() ? keys->second : std::string_view();
}

std::uint64_t Trace::visited() const {
  return nodes().empty() ? 0 : path_to(nodes().back()).front()->end_id() - 1;
}

const TraceNode* Trace::find(TraceNodeId id) const {
  const auto node = std::ranges::lower_bound(*nodes_, id, {}, &TraceNode::id);
  return node != nodes_->end() && node->id == id ? &*node : nullptr;
}

const TraceNode* Trace::nearest(TraceNodeId id) const {
  const auto after = std::ranges::upper_bound(*nodes_, id, {}, &TraceNode::id);
  const TraceNode* node = after == nodes_->begin() ? nullptr : &*(after - 1);
  while (node != nullptr && !node->contains(id)) node = find(node->parent);
  return node;
}

std::vector<const TraceNode*> Trace::siblings_from(TraceNodeId first, TraceNodeId end) const {
  std::vector<const TraceNode*> siblings;
  auto node = nodes_->begin();
  while ((node = std::ranges::lower_bound(node, nodes_->end(), first, {}, &TraceNode::id)) != nodes_->end() &&
         node->id < end) {
    siblings.push_back(&*node);
    first = node->end_id();
  }
  return siblings;
}

std::vector<const TraceNode*> Trace::roots() const { return siblings_from(1, visited() + 1); }

std::vector<const TraceNode*> Trace::children(const TraceNode& node) const {
  return siblings_from(node.id + 1, node.end_id());
}

bool Trace::has_unrecorded_children(const TraceNode& node) const {
  const auto next = std::ranges::upper_bound(*nodes_, node.id, {}, &TraceNode::id);
  return node.size > 1 && (next == nodes_->end() || next->parent != node.id);
}

std::vector<const TraceNode*> Trace::path_to(const TraceNode& node) const {
  std::vector<const TraceNode*> path;
  for (const TraceNode* step = &node; step != nullptr; step = find(step->parent)) path.push_back(step);
  std::ranges::reverse(path);
  return path;
}

Position Trace::position_at(const TraceNode& node) const {
  Position position = history().position();
  for (const TraceNode* step : path_to(node)) position = step->played_on(position);
  return position;
}

std::optional<Trace> Trace::opened(TraceNodeId id, const std::stop_token& stop) const {
  const TraceNode* known = nearest(id);
  if (known == nullptr) return std::nullopt;
  if (!has_unrecorded_children(*known)) return known->id == id ? std::optional(*this) : std::nullopt;
  if (!can_be_repeated()) return std::nullopt;

  Trace wider = *this;
  if (nodes().size() > std::max(most_nodes_held, first_nodes_->size())) wider.nodes_ = first_nodes_;
  known = wider.nearest(id);
  Recorder recorder({.subtree = known->id, .target = id, .most_nodes = most_nodes_opened});
  const std::stop_callback pass_on(stop, [&] { recorder.stop().request_stop(); });
  observed_search(history(), repeating(settings(), result()), recorder, recorder.stop().get_token());

  // A file may claim to be this engine's and not be, so the part must fit the gap that it is to fill.
  const std::vector<TraceNode>& part = recorder.nodes();
  if (stop.stop_requested() || part.empty()) return std::nullopt;
  const TraceNode& top = part.front();
  if (top.size != known->size || top.ply != known->ply || top.move != known->move ||
      recorder.subtree_key() != wider.position_at(*known).key()) {
    return std::nullopt;
  }

  const auto gap = wider.nodes_->begin() + (known - wider.nodes_->data()) + 1;
  std::vector<TraceNode> joined;
  joined.reserve(wider.nodes().size() + part.size());
  joined.insert(joined.end(), wider.nodes_->begin(), gap);
  joined.insert(joined.end(), part.begin() + 1, part.end());
  joined.insert(joined.end(), gap, wider.nodes_->end());
  wider.nodes_ = std::make_shared<const std::vector<TraceNode>>(std::move(joined));
  return wider;
}

Trace trace_search(const History& history, const SearchSettings& settings, std::stop_token stop,
                   const IterationCallback& after_iteration) {
  Recorder recorder({});
  return recorded_search(history, settings, recorder, std::move(stop), after_iteration);
}

std::optional<Trace> trace_plies(const History& history, const SearchSettings& settings, int plies,
                                 std::size_t most_nodes) {
  Recorder recorder({.plies = plies, .most_nodes = most_nodes});
  Trace trace = recorded_search(history, settings, recorder, recorder.stop().get_token(), {});
  return recorder.stop().stop_requested() ? std::nullopt : std::optional(std::move(trace));
}

}  // namespace hopscope::ai
