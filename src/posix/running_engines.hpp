// Ends engine processes: one when it is no longer wanted, and all when a signal ends this program.
#pragma once

#include <functional>

#include <sys/types.h>

#include "rules/basics/fault.hpp"

namespace hopscope::posix {

struct EngineProcess {
  pid_t id = 0;     // also that of its process group
  int input = -1;   // our end of its standard input; it does not block
  int output = -1;  // likewise
};

// Notes the process that `spawn` starts. No signal can end this program between the two.
Result<EngineProcess> spawn_engine(const std::function<Result<EngineProcess>()>& spawn);

// Sends `quit` and closes its pipes. After half a second at most, it kills whatever is left of the group.
void end_engine(const EngineProcess& engine);

}  // namespace hopscope::posix
