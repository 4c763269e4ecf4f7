// Writes the tasks that an annotated game sets, as the fields of a lesson file.
#pragma once

#include "app/learn/draft.hpp"

namespace hopscope::app {

struct GameTasks {
  std::vector<LessonField> fields;
  std::vector<std::vector<Move>> ways;  // from the game's start to that of each task
};

// The first task follows the main line. Each other defence that the game answers makes one more.
GameTasks tasks_from(const Record& record, const Excerpt& excerpt);

// Whether it starts from a position of its own, as a problem does.
bool is_set_up(const Record& record);

}  // namespace hopscope::app
