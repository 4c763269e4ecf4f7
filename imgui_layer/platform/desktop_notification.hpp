// A word to somebody who started the program from the desktop, and so sees neither a window nor a terminal.
#pragma once

#include <string>

namespace hopscope::ui {

// Does nothing where errors go to a terminal, or there is no notify-send. It is for a program that is about
// to end, and for its own words only, as the desktop reads markup in them.
void notify_desktop(std::string sentence);

}  // namespace hopscope::ui
