#include "ai/audit/audit.hpp"

#include <cstdlib>
#include <unordered_map>

#include <fmt/format.h>

#include "ai/audit/checks.hpp"

namespace hopscope::ai::audit {
namespace {

Habits habits_of(const Trace& trace) {
  Habits habits{.gives_windows = trace.notes().has_windows,
                .is_whole = trace.nodes().size() == trace.visited()};
  bool has_cutoffs = false;
  for (const TraceNode& node : trace.nodes()) {
    has_cutoffs = has_cutoffs || node.end == NodeEnd::Cutoff;
    habits.gives_windows = habits.gives_windows || node.window() != ScoreWindow{};
    habits.gives_depths = habits.gives_depths || (node.depth != 0 && !node.is_root());
    habits.has_table = habits.has_table || node.end == NodeEnd::TableHit;
    const bool is_won = node.end == NodeEnd::GameOver && node.score() && is_decisive(node.returned);
    if (is_won && std::abs(node.returned) == win_score) habits.counts_wins_from_root = false;
  }
  // Plain minimax has no cutoffs, and its windows really are infinite.
  habits.gives_windows = habits.gives_windows || !has_cutoffs;
  return habits;
}

void add_flaws(const Trace& trace, Ledger& ledger) {
  for (const TraceFlaw& flaw : trace.notes().flaws) {
    const auto add = [&](Kind kind, Grade grade, TraceNodeId node) {
      ledger.add(kind, grade, node, [&] { return flaw.text; });
    };
    switch (flaw.kind) {
      case TraceFlaw::Kind::IllegalMove:
      case TraceFlaw::Kind::IllegalResult: add(Kind::IllegalMove, Grade::Fault, flaw.node); break;
      case TraceFlaw::Kind::AmbiguousMove: add(Kind::IllegalMove, Grade::Doubt, flaw.node); break;
      case TraceFlaw::Kind::UnknownEnd: add(Kind::UnknownEnd, Grade::Doubt, flaw.node); break;
      case TraceFlaw::Kind::Truncated: add(Kind::Truncated, Grade::Doubt, trace.nodes().back().id); break;
    }
  }
}

// Walks the tree once. A node is checked after those below it, so a fault is met where it first arose.
class Auditor {
 public:
  Auditor(const Trace& trace, const std::stop_token& stop)
      : trace_(trace), stop_(stop), keys_(trace.nodes().size()) {
    const History& history = trace.history();
    for (int ply = 0; ply < history.plies(); ++ply) ++in_game_[history.position(ply).key()];
    seen_.reserve(trace.nodes().size());
  }

  Findings run() && {
    add_flaws(trace_, ledger_);
    while (next_ < keys_.size() && !stop_.stop_requested()) visit(trace_.history().position(), false);
    return std::move(ledger_).close();
  }

 private:
  // The first node of a position to give its evaluation.
  struct Evaluated {
    const TraceNode* node = nullptr;
    int quiet_plies = 0;
  };

  void visit(const Position& before, bool follows_a_pass) {
    const TraceNode& node = trace_.nodes()[next_];
    const Position position = node.played_on(before);
    const PositionKey key = keys_[next_++] = position.key();
    if (node.refused) return;
    Subject subject{trace_, habits_, node, position};
    const auto [earlier, is_new] = seen_.try_emplace(key);
    check_evaluation(subject, earlier->second);
    subject.was_visited = !is_new;
    subject.follows_a_pass = follows_a_pass || node.is_pass();
    subject.occurrences += static_cast<int>(std::ranges::count(line_, key));
    if (const auto played = in_game_.find(key); played != in_game_.end())
      subject.occurrences += played->second;

    line_.push_back(key);
    std::uint64_t listed = 1;
    while (next_ < keys_.size() && trace_.nodes()[next_].parent == node.id && !stop_.stop_requested()) {
      subject.replies.push_back({&trace_.nodes()[next_]});
      listed += trace_.nodes()[next_].size;
      visit(position, subject.follows_a_pass);
    }
    line_.pop_back();
    subject.has_every_child = listed == node.size;
    sort_out_replies(subject);
    check(subject);
  }

  static void sort_out_replies(Subject& subject) {
    std::vector<Reply*> sorted;
    for (Reply& reply : subject.replies) {
      if (reply.node->has_move()) sorted.push_back(&reply);
      if (reply.node->is_pass()) reply.counts = &reply == &subject.replies.back();
    }
    std::ranges::stable_sort(sorted, comes_before, [](const Reply* reply) { return reply->node->move; });
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      subject.moves.push_back(sorted[i]->node->move);
      sorted[i]->counts = i + 1 == sorted.size() || sorted[i + 1]->node->move != sorted[i]->node->move;
    }
    // Nothing tells one refused move from another but its text.
    const auto& written = subject.trace.notes().refused_moves;
    for (std::size_t i = 1; i < subject.replies.size(); ++i) {
      const TraceNode& first = *subject.replies[i - 1].node;
      const TraceNode& second = *subject.replies[i].node;
      if (first.refused && second.refused && written.at(first.id) == written.at(second.id))
        subject.replies[i - 1].counts = false;
    }
  }

  void check(Subject& subject) {
    const TraceNode& node = subject.node;
    subject.window = window_searched(subject);
    check_windows(subject, ledger_);
    if (node.end == NodeEnd::Interrupted || node.own_end || check_end(subject, ledger_)) return;
    if (node.end == NodeEnd::TableHit) {
      const TraceNode* source = trace_.find(node.source);
      if (source != nullptr && source->refused) return;
      return check_table_hit(subject, source, source != nullptr ? keys_[source - trace_.nodes().data()] : 0,
                             ledger_);
    }
    check_moves(subject, list_moves_, ledger_);
    // An empty window has been reported, and nothing sensible follows from one.
    if (node.alpha >= node.beta || !subject.can_be_summed()) return;
    check_score(subject, ledger_);
    check_cutoff(subject, ledger_);
  }

  void check_evaluation(const Subject& subject, Evaluated& first) {
    const TraceNode& node = subject.node;
    if (!node.evaluation()) return;
    if (first.node == nullptr) first = {&node, subject.position.quiet_plies()};
    if (first.node->evaluated == node.evaluated) return;
    // An evaluation may fade toward a draw as the quiet plies mount.
    const bool counts_differ = first.quiet_plies != subject.position.quiet_plies();
    ledger_.add(Kind::TwoEvaluations, doubt_if(counts_differ), node.id, [&] {
      const std::vector<std::string> line = line_to(trace_, first.node->id);
      return fmt::format("The position is evaluated as {} here, and as {} {}.{}", node.evaluated,
                         first.node->evaluated,
                         line.empty() ? "at the root" : fmt::format("after {}", fmt::join(line, " ")),
                         counts_differ ? " Only the count of quiet plies differs." : "");
    });
  }

  const Trace& trace_;
  const std::stop_token& stop_;
  Habits habits_ = habits_of(trace_);
  MoveLister list_moves_ = move_lister(trace_.history().game());
  Ledger ledger_;
  std::size_t next_ = 0;
  std::vector<PositionKey> keys_;                 // of each node so far
  std::vector<PositionKey> line_;                 // of the nodes above this one
  std::unordered_map<PositionKey, int> in_game_;  // how often each position stood before the root
  std::unordered_map<PositionKey, Evaluated> seen_;
};

}  // namespace

Findings examine(const Trace& trace, const std::stop_token& stop) { return Auditor(trace, stop).run(); }

}  // namespace hopscope::ai::audit
