// Judges an attempt against the perfect opponent. The ending tables decide everything, and no search does.
#pragma once

#include "app/learn/judge.hpp"

namespace hopscope::app {

// The result that a task against the perfect opponent asks the learner to keep.
ai::endings::Value result_to_keep(const Task& task);

AttemptVerdict judge_ending(const Task& task, const Attempt& attempt, const Wording& words,
                            const std::stop_token& stop);

}  // namespace hopscope::app
