// The commands that teach: lessons, review and puzzles.
#pragma once

#include "cli/command.hpp"

namespace hopscope::cli {

Command lessons_command();
Command review_command();
Command puzzles_command();

}  // namespace hopscope::cli
