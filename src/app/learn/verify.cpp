#include "app/learn/verify.hpp"

#include <fmt/core.h>

#include "app/learn/judge.hpp"
#include "rules/basics/text.hpp"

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

std::string objection_to_solution(const Task& task, const Answer& solution) {
  const auto [verdict, moves_used] = replay_answer(task, solution);
  if (verdict.kind == AttemptVerdict::Kind::Failed)
    return fmt::format("the solution fails at ply {}: {}", moves_used, verdict.why);
  if (verdict.kind == AttemptVerdict::Kind::GoOn) return "the solution ends before the goal is reached";
  if (moves_used + verdict.line.size() < solution.moves.size())
    return fmt::format("the goal is reached at ply {}, before the solution ends", moves_used);
  return {};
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

std::vector<Fault> verify_lesson(const Lesson& lesson) {
  std::vector<Fault> faults;
  const auto note = [&](const Answer& answer, std::string objection) {
    if (!objection.empty()) faults.push_back({fmt::format("line {}", answer.line), std::move(objection)});
  };
  for (const Task& task : lesson.tasks) {
    // Without a goal there is only legality to check, and the reader has done that.
    if (task.goals.empty()) continue;
    for (const Answer& answer : task.solutions) note(answer, objection_to_solution(task, answer));
    for (const Answer& answer : task.wrong_tries) note(answer, objection_to_wrong_try(task, answer));
  }
  return faults;
}

}  // namespace hopscope::app
