// Whether each child's window follows from its parent's, and from the moves searched before it.
#include <fmt/core.h>

#include "ai/audit/checks.hpp"

namespace hopscope::ai::audit {
namespace {

// Engines trim a window to the wins that are still possible, so all such edges count as one.
bool is_same_edge(int a, int b) { return a == b || (is_win(a) && is_win(b)) || (is_loss(a) && is_loss(b)); }

bool is_empty(ScoreWindow window) {
  return window.alpha >= window.beta && window.beta < win_score && window.alpha > -win_score;
}

bool may_stand_pat(const Subject& subject) {
  return subject.is_past_horizon() || !subject.habits.gives_depths;
}

// Whether it is the window that is due, or the null window that asks only whether the move is better.
bool follows(ScoreWindow given, ScoreWindow due, const Reply* first_look) {
  // After a null window has failed high, the search may start again from the bound that it gave.
  const bool starts_at_bound =
      first_look != nullptr && given.alpha > due.alpha && given.alpha <= first_look->score();
  return (is_same_edge(given.alpha, due.alpha) || starts_at_bound) &&
         (is_same_edge(given.beta, due.beta) || given.is_null());
}

void report_window(const Subject& subject, const Reply& reply, ScoreWindow due, Ledger& ledger) {
  const ScoreWindow given = reply.window();
  const bool is_wider = given.alpha <= due.alpha && given.beta >= due.beta;
  const bool is_inside = given.alpha >= due.alpha && given.beta <= due.beta;
  const std::string_view excuse = is_empty(given)   ? ""
                                  : is_wider        ? " A wider one is safe, but prunes less."
                                  : given.is_null() ? " A probe with a null window could explain it."
                                  : is_inside && subject.node.is_root() ? " Aspiration could explain it."
                                                                        : "";
  ledger.add(Kind::WrongWindow, doubt_if(!excuse.empty()), reply.node->id, [&] {
    return fmt::format("Its window is {}{}. Its parent's stood at {}, which gives {}.{}",
                       text_of(reply.node->window()), is_empty(given) ? ", which is empty" : "", text_of(due),
                       text_of(due.for_opponent()), excuse);
  });
}

void check_second_look(const Subject& subject, const Reply& reply, ScoreWindow due, Ledger& ledger) {
  const bool is_bound = reply.window().is_null() && reply.score() >= reply.window().beta;
  if (!is_bound || due.bound_of(reply.score()) != Bound::Exact || is_decisive(reply.score())) return;
  // Just above the leaves, a fail-soft bound is the score itself.
  ledger.add(Kind::MissedResearch, doubt_if(reply.node->depth <= 1), reply.node->id, [&] {
    return fmt::format(
        "A null window showed only that {} is worth at least {} to its mover. That is inside {}, "
        "but the move was not searched again.",
        subject.name_of(reply), reply.score(), text_of(due));
  });
}

void check_narrowing(const Subject& subject, Ledger& ledger) {
  const bool stood_pat = may_stand_pat(subject) && subject.window.beta == subject.node.beta;
  const bool is_same = is_same_edge(subject.window.alpha, subject.node.alpha) &&
                       is_same_edge(subject.window.beta, subject.node.beta);
  if (is_same || stood_pat || subject.window.is_null()) return;
  ledger.add(Kind::WrongWindow, Grade::Doubt, subject.node.id, [&] {
    return fmt::format(
        "Its window is {}, but its moves were searched in {}. A bound from the table could explain it.",
        text_of(subject.node.window()), text_of(subject.window));
  });
}

}  // namespace

ScoreWindow window_searched(const Subject& subject) {
  const TraceNode& node = subject.node;
  ScoreWindow window = node.window();
  const auto first =
      std::ranges::find_if(subject.replies, [](const Reply& each) { return !each.node->is_pass(); });
  const bool table_may_narrow = subject.was_visited || (subject.habits.has_table && !subject.habits.is_whole);
  if (first == subject.replies.end()) {
    // A pass that cuts off is tried against beta alone.
    const int beta = subject.replies.empty() ? window.beta : subject.replies.back().window().beta;
    if (table_may_narrow && window.bound_of(beta) == Bound::Exact) window.beta = beta;
    return window;
  }
  const ScoreWindow given = first->window();
  if (given.alpha < window.alpha || given.beta > window.beta || given.alpha >= given.beta) return window;

  const bool stood_pat = may_stand_pat(subject) && node.evaluation().value_or(given.alpha) == given.alpha;
  const bool keeps_to_beta = std::ranges::all_of(subject.replies, [&](const Reply& each) {
    return each.node->is_pass() || each.window().beta <= given.beta;
  });
  if (table_may_narrow || stood_pat) window.alpha = given.alpha;
  if (table_may_narrow && keeps_to_beta) window.beta = given.beta;
  return window;
}

void check_windows(const Subject& subject, Ledger& ledger) {
  const TraceNode& node = subject.node;
  if (node.is_root() && is_empty(node.window())) {
    ledger.add(Kind::WrongWindow, Grade::Fault, node.id,
               [&] { return fmt::format("Its window is {}, which is empty.", text_of(node.window())); });
  }
  // Where several lines are wanted, alpha is the score of the last of them.
  const bool wants_lines = node.is_root() && subject.trace.settings().lines > 1;
  if (!subject.habits.gives_windows || wants_lines || (!subject.has_every_child && !node.unfinished)) return;
  check_narrowing(subject, ledger);

  ScoreWindow due = subject.window;
  const Reply* first_look = nullptr;
  for (const Reply& reply : subject.replies) {
    if (due.alpha >= due.beta || reply.node->unfinished) return;
    const bool is_minimax = node.window() == ScoreWindow{} && reply.window() == ScoreWindow{};
    const bool is_probe = reply.node->is_pass() && reply.window().is_null();
    if (!is_minimax && !is_probe && !follows(reply.window(), due, first_look))
      report_window(subject, reply, due, ledger);
    if (!reply.node->score() || reply.node->end == NodeEnd::Interrupted) return;
    first_look = reply.counts ? nullptr : &reply;
    if (!reply.counts || reply.node->is_pass()) continue;
    if (node.end != NodeEnd::Interrupted) check_second_look(subject, reply, due, ledger);
    due.alpha = std::max(due.alpha, reply.score());
  }
}

}  // namespace hopscope::ai::audit
