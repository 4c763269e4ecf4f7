#include "cli/learning/commands.hpp"

namespace hopscope::cli {

CommandGroup learning_commands() {
  return {"Learning", {lessons_command(), review_command(), puzzles_command()}};
}

}  // namespace hopscope::cli
