// Whether a node's score, and the move at which it stopped, follow from its children's scores.
#include <cstdlib>

#include <fmt/core.h>

#include "ai/audit/checks.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai::audit {
namespace {

void check_leaf(const Subject& subject, Ledger& ledger) {
  const TraceNode& node = subject.node;
  const bool rests_on_evaluation = node.end == NodeEnd::Horizon || node.end == NodeEnd::StandPat;
  if (!rests_on_evaluation || !node.evaluation() || may_return(node.returned, node.evaluated, subject.window))
    return;
  ledger.add(Kind::WrongScore, Grade::Doubt, node.id, [&] {
    return fmt::format("It returns {} with no move searched, but its evaluation is {}.", node.returned,
                       node.evaluated);
  });
}

// A bound that says less than the search found is still true.
bool is_looser_bound(int score, int value, ScoreWindow window) {
  return (value <= score && score <= window.alpha) || (window.beta <= score && score <= value);
}

}  // namespace

void check_score(const Subject& subject, Ledger& ledger) {
  const TraceNode& node = subject.node;
  if (!node.score()) return;
  const Reply* best = subject.best();
  if (best == nullptr) return check_leaf(subject, ledger);
  const int score = node.returned;
  const int value = best->score();
  const auto gives = [&](int found) {
    return may_return(score, found, subject.window) || may_return(score, found, node.window());
  };
  if (gives(value)) return;
  const bool may_stand_pat =
      subject.is_past_horizon() || (!subject.habits.gives_depths && node.end == NodeEnd::Unknown);
  if (may_stand_pat && (node.evaluation() ? node.evaluated > value && gives(node.evaluated) : score > value))
    return;
  const bool is_looser = is_looser_bound(score, value, subject.window);
  // The moves that were pruned may be given an estimate.
  if (is_looser && (node.end == NodeEnd::Futility || node.end == NodeEnd::LateMovePruning || may_stand_pat))
    return;

  const bool is_first_look = std::ranges::any_of(subject.replies, [&](const Reply& each) {
    return !each.counts && each.score() == score && score > value;
  });
  const std::string_view excuse = is_looser ? " That is a true bound, but a looser one than the search found."
                                  : !subject.habits.gives_windows
                                      ? " Failing hard could explain it, but the trace gives no windows."
                                  : is_first_look ? " That is the score of a search that was then repeated."
                                  : is_decisive(value) && std::abs(score - value) == 1
                                      ? " Counting a win's plies from the node could explain it."
                                      : "";
  ledger.add(Kind::WrongScore, doubt_if(!excuse.empty()), node.id, [&] {
    return fmt::format(
        "It returns {}, but its best move, {}, returned {}, which is {} for this side. The window is {}.{}",
        score, subject.name_of(*best), -value, value, text_of(node.window()), excuse);
  });
}

void check_cutoff(const Subject& subject, Ledger& ledger) {
  const TraceNode& node = subject.node;
  if (!subject.habits.gives_windows) {
    if (node.end != NodeEnd::Cutoff) return;
    return ledger.add(Kind::EarlyCutoff, Grade::Doubt, node.id, [] {
      return std::string(
          "It stops for a cutoff, but no node gives a window. If beta is infinite, no score reaches it.");
    });
  }
  const int beta = subject.window.beta;
  const Reply* best = subject.best();
  const std::optional<int> reached = best != nullptr ? best->score() : node.score();
  if (node.end == NodeEnd::Cutoff && reached && *reached < as_score(beta)) {
    ledger.add(Kind::EarlyCutoff, doubt_if(is_win(*reached)), node.id, [&] {
      return fmt::format("It stops for a cutoff at a score of {}, which is below beta in its window {}.{}",
                         *reached, text_of(node.window()),
                         is_win(*reached) ? " Being content with any win could explain it." : "");
    });
  }

  const auto enough = std::ranges::find_if(
      subject.replies, [&](const Reply& each) { return each.counts && each.score() >= node.beta; });
  if (subject.replies.end() - enough < 2) return;
  const std::string_view excuse = node.is_root() ? " A root may want a score for every move."
                                  : enough->node->reduction > 0
                                      ? " Its search was reduced, and may not be trusted."
                                      : "";
  ledger.add(Kind::MissedCutoff, doubt_if(!excuse.empty()), node.id, [&] {
    return fmt::format("{} scores {}, which reaches beta in the window {}, but {} followed.{}",
                       subject.name_of(*enough), enough->score(), text_of(node.window()),
                       text::counted(subject.replies.end() - enough - 1, "more search", "more searches"),
                       excuse);
  });
}

}  // namespace hopscope::ai::audit
