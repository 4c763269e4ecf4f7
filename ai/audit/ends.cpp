// Whether the search and the rules agree on where a game ends, and on who has won it.
#include <fmt/core.h>

#include "ai/audit/checks.hpp"
#include "rules/basics/text.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai::audit {
namespace {

int quiet_limit(const Subject& subject) { return facts(subject.position.game()).quiet_plies_to_draw; }

bool returns(const Subject& subject, int value) {
  return !subject.node.score() || may_return(subject.node.returned, value, subject.node.window());
}

void check_result(const Subject& subject, int due, const std::string& why, Ledger& ledger) {
  if (returns(subject, due)) return;
  const int score = subject.node.returned;
  const bool is_near = due == draw_score ? !is_decisive(score) : score != 0 && (score > 0) == (due > 0);
  const bool may_fail_hard = !subject.habits.gives_windows;
  ledger.add(Kind::WrongResult, doubt_if(is_near || may_fail_hard), subject.node.id, [&] {
    const std::string_view excuse = may_fail_hard
                                        ? " Failing hard could explain it, but the trace gives no windows."
                                    : !is_near          ? ""
                                    : due == draw_score ? " Contempt for draws could explain it."
                                                        : " Another scale for wins could explain it.";
    return fmt::format("{} That is {} for the side to move, but the node returns {}.{}", why, due, score,
                       excuse);
  });
}

void check_finished_game(const Subject& subject, const Outcome& outcome, Ledger& ledger) {
  const TraceNode& node = subject.node;
  const int due = !outcome.winner                                      ? draw_score
                  : *outcome.winner == subject.position.side_to_move() ? win_in(node.ply)
                                                                       : loss_in(node.ply);
  if (returns(subject, due)) return;
  const std::string why = Wording::for_files(subject.position.game()).cause(outcome);
  if (node.end == NodeEnd::GameOver || node.end == NodeEnd::AllSearched)
    return check_result(subject, due, why, ledger);
  ledger.add(Kind::MissedEnd, Grade::Doubt, node.id, [&] {
    return fmt::format(
        "{} That is {} for the side to move, but the node returns {}. A search need not look for "
        "the end where it tries no move.",
        why, due, node.returned);
  });
}

void check_repetition(const Subject& subject, Ledger& ledger) {
  if (subject.occurrences > 1)
    return check_result(subject, draw_score, "The position has stood before.", ledger);
  const History& game = subject.trace.history();
  const bool may_predate = subject.position.quiet_plies() > game.plies() + subject.node.ply;
  ledger.add(Kind::FalseDraw, doubt_if(may_predate), subject.node.id, [&] {
    return fmt::format(
        "It is called a repetition, but the position has not stood before, in this line or in the "
        "game's {}.{}",
        text::counted(game.plies(), "ply", "plies"),
        may_predate ? " It may have stood before the trace's FEN." : "");
  });
}

void check_quiet_draw(const Subject& subject, Ledger& ledger) {
  const int plies = subject.position.quiet_plies();
  if (plies >= quiet_limit(subject))
    return check_result(subject, draw_score, "The quiet plies have run out.", ledger);
  ledger.add(Kind::FalseDraw, doubt_if(subject.follows_a_pass), subject.node.id, [&] {
    return fmt::format("It is called a draw by quiet plies, but the count is {} and the rule needs {}.{}",
                       plies, quiet_limit(subject),
                       subject.follows_a_pass ? " Counting passes could explain it." : "");
  });
}

// The rule that draws the game at this node, in a sentence, or nothing. A root is searched whatever went
// before.
std::string drawing_rule(const Subject& subject) {
  if (subject.node.is_root() || subject.follows_a_pass || subject.position.is_practice_diagram()) return "";
  if (subject.occurrences >= occurrences_to_draw)
    return fmt::format("The position has now stood {} times, which is a draw.", subject.occurrences);
  if (subject.position.quiet_plies() < quiet_limit(subject)) return "";
  return fmt::format("There have been {} quiet plies, and {} draw.", subject.position.quiet_plies(),
                     quiet_limit(subject));
}

void check_missed_draw(const Subject& subject, const std::string& rule, Ledger& ledger) {
  const TraceNode& node = subject.node;
  const bool went_on = node.size > 1;
  if (!went_on && returns(subject, draw_score)) return;
  const bool is_shallow = !went_on || subject.is_past_horizon();
  ledger.add(Kind::MissedDraw, doubt_if(is_shallow), node.id, [&] {
    return fmt::format("{} But {}.{}", rule,
                       went_on ? "the search went on" : fmt::format("the node returns {}", node.returned),
                       is_shallow ? " A search may leave out that test at its leaves." : "");
  });
}

}  // namespace

bool check_end(const Subject& subject, Ledger& ledger) {
  const NodeEnd end = subject.node.end;
  const std::string rule = drawing_rule(subject);
  if (const auto outcome = subject.position.outcome()) {
    check_finished_game(subject, *outcome, ledger);
  } else if (end == NodeEnd::Repetition) {
    check_repetition(subject, ledger);
  } else if (end == NodeEnd::QuietPlies) {
    check_quiet_draw(subject, ledger);
  } else if (end != NodeEnd::GameOver) {
    if (!rule.empty()) check_missed_draw(subject, rule, ledger);
    return false;
  } else if (!rule.empty()) {
    check_result(subject, draw_score, rule, ledger);
  } else {
    const bool may_be_repetition = subject.occurrences > 1 && returns(subject, draw_score);
    ledger.add(
        Kind::FalseEnd, doubt_if(may_be_repetition || subject.position.is_practice_diagram()),
        subject.node.id, [&] {
          return fmt::format(
              "The game is called over, but by the rules it goes on in {}.{}", subject.position.fen(),
              may_be_repetition ? " The position has stood before, which a search may count as a draw." : "");
        });
  }
  return true;
}

}  // namespace hopscope::ai::audit
