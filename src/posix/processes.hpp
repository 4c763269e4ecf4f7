// The other programs that Hopscope starts. None is given a descriptor beyond its three standard streams.
#pragma once

#include <memory>
#include <string>

#include "ai/outside/channel.hpp"

namespace hopscope::posix {

// Starts a UCI engine, with pipes for its input and output. The command is split into words as a shell would,
// but no shell runs it. The engine ends with the channel, or when a signal ends this program.
Result<std::unique_ptr<ai::Channel>> start_engine(const std::string& command);

// Tells somebody who started the program from the desktop, and so sees neither a window nor a terminal, why
// it cannot start. Does nothing where errors go to a terminal, or there is no notify-send. It is for the
// program's own words only, as the desktop reads markup in them.
void notify_desktop(std::string sentence);

}  // namespace hopscope::posix
