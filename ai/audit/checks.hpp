// The audit's checks, and what each is told about a node. Their numbers are the file's: whole hundredths, for
// the side to move at the node.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ai/audit/findings.hpp"
#include "ai/trace/queries.hpp"

namespace hopscope::ai::audit {

// What the trace as a whole shows of its engine, and of what its author records.
struct Habits {
  bool gives_windows = false;
  bool gives_depths = false;
  bool has_table = false;
  bool counts_wins_from_root = true;
  bool is_whole = true;  // every node that was visited is there
};

// A child, as its parent sees it.
struct Reply {
  const TraceNode* node = nullptr;
  bool counts = true;  // not if its move was searched again, nor if it is a pass that the search went on from

  [[nodiscard]] int score() const { return -node->returned; }
  [[nodiscard]] ScoreWindow window() const { return node->window().for_opponent(); }
};

struct Subject {
  const Trace& trace;
  const Habits& habits;
  const TraceNode& node;
  const Position& position;
  std::vector<Reply> replies;
  std::vector<Effect> moves;    // of the replies, by `comes_before`
  bool has_every_child = true;  // that the search visited
  bool was_visited = false;     // its position is that of an earlier node
  int occurrences = 1;          // of its position in the game and the line, this one included
  bool follows_a_pass = false;  // anywhere in its line
  ScoreWindow window =
      node.window();  // in which its moves were searched, since a table may narrow the node's

  [[nodiscard]] bool is_past_horizon() const {
    return node.end == NodeEnd::Quiet || node.end == NodeEnd::StandPat ||
           (habits.gives_depths && node.depth <= 0);
  }
  // Whether the node ran to an end that the audit knows, and every child's score is there.
  [[nodiscard]] bool can_be_summed() const;
  // The first of the best replies that count, if there is one.
  [[nodiscard]] const Reply* best() const;
  [[nodiscard]] std::string name_of(const Reply& reply) const;
};

class Ledger {
 public:
  // `tell` makes the text, and is called only for the first of many repeats.
  template <class Tell>
  void add(Kind kind, Grade grade, TraceNodeId node, Tell tell) {
    Finding& finding = findings_.try_emplace({kind, grade}, Finding{kind, grade}).first->second;
    if (!finding.nodes.empty() && finding.nodes.back() == node && node != no_node) return;
    finding.nodes.push_back(node);
    if (finding.texts.size() < Finding::most_told) finding.texts.push_back(tell());
  }

  [[nodiscard]] Findings close() &&;

 private:
  std::map<std::pair<Kind, Grade>, Finding> findings_;
};

bool comes_before(const Effect& a, const Effect& b);

constexpr Grade doubt_if(bool can_be_explained) { return can_be_explained ? Grade::Doubt : Grade::Fault; }

// A file's larger scores are all read as `win_score`, and its larger bounds as infinite.
constexpr int as_score(int bound) { return std::clamp(bound, -win_score, win_score); }

// Whether a search that found `value` may return `score`: itself, or if it fails hard, the window's edge.
constexpr bool may_return(int score, int value, ScoreWindow window) {
  return score == value || (value <= window.alpha && score == as_score(window.alpha)) ||
         (value >= as_score(window.beta) && score == as_score(window.beta));
}

// "(-20, 35)" or "(-∞, 4)".
std::string text_of(ScoreWindow window);

ScoreWindow window_searched(const Subject& subject);
void check_windows(const Subject& subject, Ledger& ledger);
void check_score(const Subject& subject, Ledger& ledger);
void check_cutoff(const Subject& subject, Ledger& ledger);
void check_moves(const Subject& subject, const MoveLister& list_moves, Ledger& ledger);
// Returns whether the game is over at the node, or said to be.
bool check_end(const Subject& subject, Ledger& ledger);
// `source` is null if the trace does not hold the node that stored the entry.
void check_table_hit(const Subject& subject, const TraceNode* source, PositionKey source_key, Ledger& ledger);

}  // namespace hopscope::ai::audit
