// Reads a task from its fields, checking every position and move against the rules.
#pragma once

#include <span>

#include "app/learn/course.hpp"
#include "app/learn/fields.hpp"

namespace hopscope::app {

// The first field is "task:" itself. Without a game, the position's form decides. `previous` is the task
// before this one in its lesson, if any.
Result<Task> read_task(std::span<const LessonField> fields, std::optional<Game> game, const Task* previous);

}  // namespace hopscope::app
