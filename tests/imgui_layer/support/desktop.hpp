// A virtual X display, and real programs running on it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "imgui_layer/desktop/glfw_window.hpp"
#include "tests/app/support/world.hpp"

namespace hopscope::test {

// Killed when it is destroyed.
class Process {
 public:
  // `environment` has NAME=VALUE entries that override this program's. Its output and errors go to `log`.
  Process(std::vector<std::string> command, const std::vector<std::string>& environment,
          const std::string& log);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Its exit status.
  int wait();
  void terminate();
  [[nodiscard]] double cpu_seconds() const;

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
};

// Polls for up to a minute, and returns whether the condition came to hold.
bool eventually(const std::function<bool()>& condition);

class Desktop {
 public:
  static constexpr int width = 1600;
  static constexpr int height = 900;

  Desktop();
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  // Starts hopscope over the whole display, with its saved data where the world's applications keep theirs.
  [[nodiscard]] Process hopscope(const World& world, std::vector<std::string> arguments,
                                 const std::vector<std::string>& environment = {}) const;
  // Whether anything has been drawn in the middle of the display.
  [[nodiscard]] bool shows_a_frame() const;
  void xdotool(std::vector<std::string> arguments) const;
  // By its XKB name, such as "fr".
  void set_keyboard_layout(const std::string& layout) const;
  // Has this process open its own windows here from now on.
  void enter() const;
  // What the last hopscope printed.
  [[nodiscard]] std::string log() const;

 private:
  void run(const std::vector<std::string>& command) const;

  ScratchFolder folder_;
  Process server_;
  std::string display_;
};

// Gives this process a real OpenGL context for as long as it lives.
class OpenGlDesktop {
 public:
  OpenGlDesktop();

 private:
  Desktop desktop_;
  ui::GlfwWindow window_;
};

}  // namespace hopscope::test
