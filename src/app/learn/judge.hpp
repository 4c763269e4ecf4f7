// Decides whether an attempt has succeeded, what the opponent answers, and which move a hint should show.
#pragma once

#include <stop_token>

#include "app/learn/attempt.hpp"

namespace hopscope::app {

struct AttemptVerdict {
  enum class Kind : std::uint8_t { GoOn, Solved, Failed };

  Kind kind = Kind::GoOn;
  std::vector<Move> line;           // to be played out: the opponent's reply, or the refutation
  std::string why;                  // of a failure; otherwise how things stand, if that is known
  bool last_move_at_fault = false;  // so a retry need not go back to the start
};

// For an attempt whose last move was the learner's. The result is the same on every machine.
AttemptVerdict judge_attempt(const Task& task, const Attempt& attempt, const Wording& words,
                             const std::stop_token& stop = {});

// The learner's next move toward the goal, if one can be found.
std::optional<Move> way_on(const Task& task, const Attempt& attempt, const std::stop_token& stop = {});

}  // namespace hopscope::app
