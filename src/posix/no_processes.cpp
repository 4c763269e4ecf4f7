// Takes the place of the folder `processes` in a build without GLib.
#include "posix/processes.hpp"

namespace hopscope::posix {

Result<std::unique_ptr<ai::Channel>> start_engine(const std::string& /*command*/) {
  return fail("", "it cannot be started: this Hopscope was built with HOPSCOPE_PROCESSES off");
}

void notify_desktop(std::string /*sentence*/) {}

}  // namespace hopscope::posix
