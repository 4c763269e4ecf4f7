// Decides whether an attempt has succeeded, what the opponent answers, and which move a hint should show.
#pragma once

#include <stop_token>

#include "ai/coach/judgement.hpp"
#include "app/learn/attempt.hpp"

namespace hopscope::app {

struct AttemptVerdict {
  enum class Kind : std::uint8_t { GoOn, Solved, Failed };

  Kind kind = Kind::GoOn;
  std::vector<Move> line;           // to be played out: the opponent's reply, or the refutation
  std::string why;                  // of a failure; otherwise how things stand, if that is known
  bool last_move_at_fault = false;  // so a retry need not go back to the start
};

// For an attempt whose last move was the learner's. The result is the same on every machine, but that a
// problem uses whatever endings have been solved.
AttemptVerdict judge_attempt(const Task& task, const Attempt& attempt, const Wording& words,
                             const std::stop_token& stop = {});

// The failure of a move that the coach objects to, with its reason and the line that shows it.
AttemptVerdict refutation_of(const ai::Judgement& judgement, const Wording& words);
// The success of a best first move in a task that asks too much. `result` is what is proved: "it is a draw".
AttemptVerdict flawed_task(std::string_view result);

// The learner's next move toward the goal, if one can be found.
std::optional<Move> way_on(const Task& task, const Attempt& attempt, const std::stop_token& stop = {});

}  // namespace hopscope::app
