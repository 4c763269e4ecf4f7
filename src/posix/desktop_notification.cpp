#include <array>

#include <glib.h>
#include <unistd.h>

#include "posix/processes.hpp"

namespace hopscope::posix {

void notify_desktop(std::string sentence) {
  if (::isatty(STDERR_FILENO) != 0) return;
  std::string program = "notify-send";
  std::string icon = "--icon=hopscope";
  std::string title = "Hopscope cannot start";
  std::array<char*, 5> words{program.data(), icon.data(), title.data(), sentence.data(), nullptr};
  g_spawn_async(nullptr, words.data(), nullptr, G_SPAWN_SEARCH_PATH, nullptr, nullptr, nullptr, nullptr);
}

}  // namespace hopscope::posix
