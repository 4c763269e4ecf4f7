// Judges an attempt at a problem, whose author gives an answer or only a result. A move that is proved as
// good as the author's is never called wrong.
#pragma once

#include "app/learn/judge.hpp"

namespace hopscope::app {

// For a task whose goal is to find the answer.
AttemptVerdict judge_answer(const Task& task, const Attempt& attempt, const Wording& words,
                            const std::stop_token& stop);

// For a result that is to be reached against the engine, with no answer to go by.
AttemptVerdict judge_open_problem(const Task& task, const Attempt& attempt, const Wording& words,
                                  const std::stop_token& stop);

}  // namespace hopscope::app
