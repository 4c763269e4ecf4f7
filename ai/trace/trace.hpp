// A search that can be looked into. A trace holds the top of the tree; because the search is a pure function,
// any other part is had by running it again.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/search.hpp"
#include "ai/trace/file_notes.hpp"
#include "ai/trace/node.hpp"

namespace hopscope::ai {

// Which program made a trace.
struct EngineIdentity {
  std::string name;
  std::string fingerprint;  // changes with the engine's behaviour

  friend bool operator==(const EngineIdentity&, const EngineIdentity&) = default;
};
const EngineIdentity& this_engine();

// It never changes, and copies share their nodes.
class Trace {
 public:
  struct Origin {
    History history;
    SearchSettings settings;
    SearchResult result;
    std::optional<EngineIdentity> engine;  // as a file names it; none for a search made here
    TraceNodeId deciding_root = no_node;   // the visit to the root that gave the result
    FileNotes notes;
  };

  // `nodes` are in visiting order, each with its parent.
  Trace(Origin origin, std::vector<TraceNode> nodes);
  [[nodiscard]] Trace with_result(SearchResult result, FileNotes notes) const;

  [[nodiscard]] const History& history() const { return origin_->history; }
  [[nodiscard]] const SearchSettings& settings() const { return origin_->settings; }
  [[nodiscard]] const SearchResult& result() const { return origin_->result; }
  [[nodiscard]] const EngineIdentity& engine() const {
    return origin_->engine ? *origin_->engine : this_engine();
  }
  [[nodiscard]] const FileNotes& notes() const { return origin_->notes; }
  // A node's keys that the format does not know, as JSON members; or with `no_node`, the file's.
  [[nodiscard]] std::string_view own_keys(TraceNodeId id) const;
  // Only the engine that made a trace can add to it.
  [[nodiscard]] bool can_be_repeated() const { return !origin_->engine || engine() == this_engine(); }
  // Minimax has none, and a file may leave them out.
  [[nodiscard]] bool has_windows() const {
    return can_be_repeated() ? settings().techniques.has(Technique::AlphaBeta) : notes().has_windows;
  }
  [[nodiscard]] bool has_same_root(const Trace& other) const {
    return history().game() == other.history().game() &&
           history().position().key() == other.history().position().key();
  }
  // Whether the two are one search, however much of it each has recorded.
  [[nodiscard]] bool is_same_search(const Trace& other) const { return origin_ == other.origin_; }

  [[nodiscard]] std::span<const TraceNode> nodes() const { return *nodes_; }
  // How many nodes the search visited, recorded or not.
  [[nodiscard]] std::uint64_t visited() const;
  [[nodiscard]] const TraceNode* find(TraceNodeId id) const;
  // The deepest recorded node at or above this one.
  [[nodiscard]] const TraceNode* nearest(TraceNodeId id) const;

  // The visits to the root: one an iteration, and one more each time an aspiration window failed.
  [[nodiscard]] std::vector<const TraceNode*> roots() const;
  [[nodiscard]] const TraceNode* deciding_root() const { return find(origin_->deciding_root); }
  // In the order searched. A node's children are recorded all together or not at all.
  [[nodiscard]] std::vector<const TraceNode*> children(const TraceNode& node) const;
  [[nodiscard]] bool has_unrecorded_children(const TraceNode& node) const;
  // From the root down to the node itself.
  [[nodiscard]] std::vector<const TraceNode*> path_to(const TraceNode& node) const;
  [[nodiscard]] Position position_at(const TraceNode& node) const;
  // Where its move was made. For a root, its own position.
  [[nodiscard]] Position position_before(const TraceNode& node) const {
    return position_at(node.is_root() ? node : *find(node.parent));
  }

  // The same trace with this node, the way to it and its children recorded. It takes at most as long as the
  // search did. There is none if it was stopped, or if the search cannot be repeated.
  [[nodiscard]] std::optional<Trace> opened(TraceNodeId id, const std::stop_token& stop = {}) const;

 private:
  using Nodes = std::shared_ptr<const std::vector<TraceNode>>;

  [[nodiscard]] std::vector<const TraceNode*> siblings_from(TraceNodeId first, TraceNodeId end) const;

  std::shared_ptr<const Origin> origin_;
  Nodes nodes_;
  Nodes first_nodes_;  // to fall back on when opened parts have piled up
};

// The same search as `search`, with the same result.
Trace trace_search(const History& history, const SearchSettings& settings, std::stop_token stop = {},
                   const IterationCallback& after_iteration = {});
// Records every node down to a ply and none below it. There is no trace if that would be more than
// `most_nodes`.
std::optional<Trace> trace_plies(const History& history, const SearchSettings& settings, int plies,
                                 std::size_t most_nodes);

}  // namespace hopscope::ai
