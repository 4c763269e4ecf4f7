// What an audit finds in a trace: faults and doubts, with the repeats of each grouped.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::ai::audit {

// A fault is a contradiction. A doubt is what a legitimate technique could explain.
enum class Grade : std::uint8_t { Fault, Doubt };

constexpr std::string_view id_of(Grade grade) { return grade == Grade::Fault ? "fault" : "doubt"; }

// A bug of one kind can bring about the later kinds, and seldom the earlier ones.
enum class Kind : std::uint8_t {
  Truncated,
  IllegalMove,
  MissingMove,
  FalseEnd,
  MissedEnd,
  WrongResult,
  FalseDraw,
  MissedDraw,
  TwoEvaluations,
  WrongScore,
  WrongWindow,
  EarlyCutoff,
  MissedCutoff,
  MissedResearch,
  TablePosition,
  TableDepth,
  TableDistance,
  TableBound,
  TableScore,
  UnknownEnd,
};

struct KindFacts {
  std::string_view id;  // in output
  std::string_view title;
  std::string_view usual_cause;
};

inline constexpr auto all_kinds = std::to_array<KindFacts>({
    {"truncated", "The file is cut short", "The engine crashed or was killed, or the file was not flushed."},
    {"illegal-move", "A move that cannot be played",
     "The move generator breaks the rule, or a move was not taken back properly."},
    {"missing-move", "A legal move left out",
     "The move generator misses it, or the loop over the moves stops short."},
    {"false-end", "A game called over that is not",
     "The move generator finds no move here, or the test for the end looks at the wrong side."},
    {"missed-end", "The end of the game not seen", "The position is scored before the end is tested for."},
    {"wrong-result", "A finished game with the wrong score",
     "The score is for the wrong side, a blocked player is given a draw, or plies are not counted from the "
     "root."},
    {"false-draw", "A draw that is not one",
     "Positions stay on the repetition list after their move is taken back, or the quiet count is off."},
    {"missed-draw", "A draw not seen",
     "The search has no such test, or is not given the game's earlier moves."},
    {"two-evaluations", "One position with two evaluations",
     "An incremental evaluation is not restored when a move is taken back, or it reads stale state."},
    {"wrong-score", "A score that does not follow",
     "A child's score is not negated, or the last score is returned in place of the best."},
    {"wrong-window", "A window that does not follow",
     "The child is not given (-beta, -alpha), or alpha is not raised to the best score so far."},
    {"early-cutoff", "A cutoff below beta",
     "The score is compared with alpha, or with the wrong sign of beta."},
    {"missed-cutoff", "Searching on after a cutoff",
     "The test is > where it should be >=, or the loop is not left."},
    {"missed-re-search", "A bound taken for a score",
     "A move that beats a null window is not searched again with the full one."},
    {"table-position", "A table hit from another position",
     "The key leaves out the side to move or a kind of piece, or only the slot is compared and not the key."},
    {"table-depth", "A table hit from too shallow a search",
     "The entry's depth is not compared with the depth that is left, or is compared the wrong way round."},
    {"table-distance", "A table hit with a win's distance wrong",
     "A win is not counted from the node when it is stored, and from the root again when it is read."},
    {"table-bound", "A table hit from a bound that settles nothing",
     "Bounds are stored as exact, are swapped, or are judged against an alpha that has since been raised."},
    {"table-score", "A table hit with another score",
     "The entry was overwritten in part, or is for the other side."},
    {"unknown-end", "An end that Hopscope does not know",
     "It is a technique of the engine's own, or a misspelling. The node's score and moves are not checked."},
});

constexpr const KindFacts& facts(Kind kind) { return all_kinds[static_cast<std::size_t>(kind)]; }

// Every occurrence of one kind and grade, in the order in which the search came to them.
struct Finding {
  static constexpr std::size_t most_told = 100;

  Kind kind = Kind::Truncated;
  Grade grade = Grade::Fault;
  std::vector<TraceNodeId> nodes;  // `no_node` stands for the file as a whole
  std::vector<std::string> texts;  // what is wrong at the first `most_told` of them, with the numbers
  std::optional<Kind> follows;     // an earlier kind of fault that most of its nodes have too

  // "And 3 more like it." and the like; empty if there is nothing to add to the first text.
  [[nodiscard]] std::string remark() const;
};

class Findings {
 public:
  Findings() = default;
  // Puts faults before doubts, and causes before what follows from them.
  explicit Findings(std::vector<Finding> findings);

  [[nodiscard]] const std::vector<Finding>& all() const { return all_; }
  [[nodiscard]] std::size_t count(Grade grade) const;
  // "2 faults and 1 doubt", counting repeats once.
  [[nodiscard]] std::string tally() const;

  // The worst that was found at the node itself, or at it and below it.
  [[nodiscard]] std::optional<Grade> at(const TraceNode& node) const { return among(node.id, node.id + 1); }
  [[nodiscard]] std::optional<Grade> within(const TraceNode& node) const {
    return among(node.id, node.end_id());
  }

 private:
  [[nodiscard]] std::optional<Grade> among(TraceNodeId first, TraceNodeId end) const;

  std::vector<Finding> all_;
  std::array<std::vector<TraceNodeId>, 2> nodes_;  // sorted, for each grade
};

// The moves from the root to a node, as text.
std::vector<std::string> line_to(const Trace& trace, TraceNodeId node);

}  // namespace hopscope::ai::audit
