#include "app/learn/ending_judge.hpp"

#include <fmt/core.h>

#include "ai/endings/sparring.hpp"
#include "ai/endings/verdict_wording.hpp"
#include "ai/endings/wording.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

using ai::endings::Value;

// The move itself is one of them.
int moves_to_win(const ai::endings::ProvedLine& line) { return (line.proof.plies + 1) / 2; }

AttemptVerdict ending_failure(std::string why, std::vector<Move> line = {}) {
  return {.kind = AttemptVerdict::Kind::Failed,
          .line = std::move(line),
          .why = std::move(why),
          .last_move_at_fault = true};
}

AttemptVerdict ending_slip(const Position& before, const ai::endings::Verdict& verdict,
                           const Wording& words) {
  // Of a long refutation only the start is played out.
  constexpr std::ptrdiff_t most_plies_shown = 10;
  const ai::endings::VerdictWording wording{before, verdict, words, Notation::Casual};
  const auto& [proof, moves] = verdict.played;
  std::string why = wording.played();
  if (proof.cut_short_by && proof.race) why += " " + race_sentence(proof, before.side_to_move(), words);
  const std::ptrdiff_t shown = proof.cut_short_by ? 1 : std::min(std::ssize(moves), most_plies_shown);
  return ending_failure(why + " " + wording.best(), {moves.begin() + 1, moves.begin() + shown});
}

// The lesson's own reply is followed where no other is better.
std::optional<Move> perfect_reply(const Task& task, const Attempt& attempt,
                                  const ai::endings::Lookup& lookup) {
  if (auto written = attempt.next_in(task.solutions)) {
    const auto solution = solution_of(lookup, attempt.history());
    if (solution &&
        solution->line_of(attempt.position().effect_of(*written)).proof.score() == solution->proof.score())
      return written;
  }
  return stubborn_move(lookup, attempt.history());
}

std::string way_to_go(const ai::endings::Verdict& verdict) {
  const int left = moves_to_win(verdict.played) - 1;
  const int fewest = moves_to_win(verdict.best) - 1;
  if (left == fewest) return fmt::format("The quickest way: {} to go.", text::counted(left, "move"));
  return fmt::format("Still a win, in {} more. The quickest was {}.", left, fewest);
}

}  // namespace

Value result_to_keep(const Task& task) { return task.asks(Goal::Type::Hold) ? Value::Draw : Value::Win; }

AttemptVerdict judge_ending(const Task& task, const Attempt& attempt, const Wording& words,
                            const std::stop_token& stop) {
  using enum AttemptVerdict::Kind;
  constexpr std::string_view unsolved = "The ending could not be solved, so the move was not judged.";
  const ai::endings::Lookup lookup = task.tables.stopped_by(stop);
  const History& history = attempt.history();
  const History before = history.first(history.plies() - 1);
  const auto verdict = verdict_on(lookup, before, attempt.played().back());
  if (!verdict) return ending_failure(std::string(unsolved));
  if (const ai::endings::Proof& proof = verdict->played.proof; proof.in_this_game() < result_to_keep(task)) {
    if (verdict->changes_result()) return ending_slip(before.position(), *verdict, words);
    return flawed_task((proof.in_this_game() == Value::Draw ? "it is " : "") +
                       result_text(proof, task.learner(), words));
  }
  if (history.outcome()) return {Solved};

  const bool must_finish = task.asks(Goal::Type::Win);
  if (must_finish && task.within) {
    if (const int left = *task.within - attempt.own_moves(); moves_to_win(verdict->played) - 1 > left) {
      return ending_failure(fmt::format("That still wins, but it needs another {}, and you have {} left.",
                                        text::counted(moves_to_win(verdict->played) - 1, "move"), left));
    }
  } else if (attempt.own_moves() == task.within) {
    return {Solved};
  }

  const std::optional<Move> reply = perfect_reply(task, attempt, lookup);
  if (!reply) return ending_failure(std::string(unsolved));
  const History after = history.then(*reply);
  if (after.outcome()) return {Solved, {*reply}};
  if (result_to_keep(task) == Value::Win)
    return {GoOn, {*reply}, must_finish ? way_to_go(*verdict) : "That keeps the win. Go on."};
  if (ai::endings::has_drawn_level(task.start.position(), after.position())) return {Solved, {*reply}};
  return {GoOn, {*reply}, "Still a draw."};
}

}  // namespace hopscope::app
