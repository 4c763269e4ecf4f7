// The commands that teach: lessons, review and puzzles.
#pragma once

#include "cli/flags/options.hpp"

namespace hopscope::cli {

void add_lessons_command(Program& program);
void add_review_command(Program& program);
void add_puzzles_command(Program& program);

}  // namespace hopscope::cli
