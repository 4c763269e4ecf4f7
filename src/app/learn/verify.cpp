#include "app/learn/verify.hpp"

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "app/learn/ending_judge.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::app {
namespace {

struct Replay {
  AttemptVerdict verdict;
  std::size_t moves_used = 0;
};

// Plays an answer until it is solved or failed, or its moves run out.
Replay replay_answer(const Task& task, const Answer& answer) {
  Attempt attempt(task);
  AttemptVerdict verdict;
  for (const Move& move : answer.moves) {
    const bool own = attempt.position().side_to_move() == task.learner();
    attempt.play(move);
    if (own) verdict = judge_attempt(task, attempt, Wording(task.start.game()));
    if (verdict.kind != AttemptVerdict::Kind::GoOn) break;
    attempt.pass_if_still();
  }
  return {std::move(verdict), attempt.played().size()};
}

// Whether the program's own hints reach the goal from here, where the learner is to move.
bool hints_reach_the_goal(const Task& task, Attempt attempt) {
  while (!attempt.history().outcome()) {
    const std::optional<Move> move = way_on(task, attempt);
    if (!move) break;
    attempt.play(*move);
    const AttemptVerdict verdict = judge_attempt(task, attempt, Wording(task.start.game()));
    if (verdict.kind != AttemptVerdict::Kind::GoOn) return verdict.kind == AttemptVerdict::Kind::Solved;
    attempt.play(verdict.line.front());
  }
  return false;
}

// The opponent follows a solution, so one that relies on a poor reply would otherwise pass.
std::optional<Move> better_defence(const Task& task, const Attempt& attempt, const Move& written) {
  if (task.opponent == Opponent::Perfect) {
    const Move reply = judge_attempt(task, attempt, Wording(task.start.game())).line.front();
    return attempt.position().effect_of(reply) == attempt.position().effect_of(written)
               ? std::nullopt
               : std::optional(reply);
  }
  std::optional<Move> reply = ai::search(attempt.history(), {.nodes = task.judging_nodes}).move;
  if (!reply || *reply == written) return std::nullopt;
  Attempt other = attempt;
  other.play(*reply);
  return hints_reach_the_goal(task, other) ? std::nullopt : reply;
}

std::string objection_to_replies(const Task& task, std::span<const Move> moves) {
  Attempt attempt(task);
  for (const Move& move : moves) {
    if (attempt.position().side_to_move() != task.learner()) {
      if (const auto defence = better_defence(task, attempt, move))
        return fmt::format("at ply {} the opponent does better with {}", attempt.played().size() + 1,
                           write_move(attempt.position(), *defence));
    }
    attempt.play(move);
    attempt.pass_if_still();
  }
  return {};
}

std::string objection_to_ending(const Task& task) {
  const auto solution = solution_of(task.tables, task.start);
  if (!solution) return "the ending could not be solved";
  const ai::endings::Proof& proof = solution->proof;
  const bool is_too_long = task.asks(Goal::Type::Win) && task.within && (proof.plies + 1) / 2 > *task.within;
  if (proof.in_this_game() == result_to_keep(task) && !is_too_long) return {};
  return "the goal does not fit the proved result: " +
         result_text(proof, task.learner(), Wording(task.start.game()));
}

std::string objection_to_solution(const Task& task, const Answer& solution) {
  const auto [verdict, moves_used] = replay_answer(task, solution);
  if (verdict.kind == AttemptVerdict::Kind::Failed)
    return fmt::format("the solution fails at ply {}: {}", moves_used, verdict.why);
  if (verdict.kind == AttemptVerdict::Kind::GoOn) return "the solution ends before the goal is reached";
  if (moves_used + verdict.line.size() < solution.moves.size())
    return fmt::format("the goal is reached at ply {}, before the solution ends", moves_used);
  return objection_to_replies(task, std::span(solution.moves).first(moves_used));
}

std::string objection_to_wrong_try(const Task& task, const Answer& wrong_try) {
  switch (replay_answer(task, wrong_try).verdict.kind) {
    case AttemptVerdict::Kind::Solved: return "the wrong try reaches the goal, so it is a solution";
    case AttemptVerdict::Kind::GoOn: return "the wrong try has not failed by the end of its line";
    case AttemptVerdict::Kind::Failed: break;
  }
  return {};
}

}  // namespace

std::vector<Fault> verify_lesson(const Lesson& lesson,
                                 const std::shared_ptr<ai::endings::Tablebase>& tables) {
  std::vector<Fault> faults;
  const auto note = [&](int line, std::string objection) {
    if (!objection.empty()) faults.push_back({fmt::format("line {}", line), std::move(objection)});
  };
  for (Task task : lesson.tasks) {
    // Without a goal there is only legality to check, and the reader has done that.
    // A problem is for `examine`.
    if (task.goals.empty() || task.is_problem()) continue;
    task.consult(tables);
    if (task.opponent == Opponent::Perfect) note(task.line, objection_to_ending(task));
    for (const Answer& answer : task.solutions) note(answer.line, objection_to_solution(task, answer));
    for (const Answer& answer : task.wrong_tries) note(answer.line, objection_to_wrong_try(task, answer));
  }
  return faults;
}

}  // namespace hopscope::app
