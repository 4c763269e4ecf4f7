#include "imgui_layer/platform/desktop_notification.hpp"

#include <array>

#include <spawn.h>
#include <unistd.h>

namespace hopscope::ui {

void notify_desktop(std::string sentence) {
  if (::isatty(STDERR_FILENO) != 0) return;
  std::string program = "notify-send";
  std::string icon = "--icon=hopscope";
  std::string title = "Hopscope cannot start";
  const std::array<char*, 5> words{program.data(), icon.data(), title.data(), sentence.data(), nullptr};
  pid_t id = 0;
  ::posix_spawnp(&id, program.c_str(), nullptr, nullptr, words.data(), environ);
}

}  // namespace hopscope::ui
