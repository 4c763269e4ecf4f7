#include "tests/imgui_layer/support/desktop.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>

#include "rules/basics/text.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

std::string text_of_file(const std::string& path) {
  return posix::DiskFiles().read(path, 1U << 20U).value_or("");
}

}  // namespace

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment,
                 const std::string& log) {
  command.insert(command.begin(), environment.begin(), environment.end());
  command.insert(command.begin(), "env");
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  const int error = posix_spawnp(&id_, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command[environment.size() + 1]);
}

Process::~Process() {
  if (!status_) ::kill(id_, SIGKILL);
  wait();
}

int Process::wait() {
  if (int status = 0; !status_)
    status_ = ::waitpid(id_, &status, 0) == id_ && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return *status_;
}

void Process::terminate() {
  if (!status_) ::kill(id_, SIGTERM);
  wait();
}

double Process::cpu_seconds() const {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(id_, &clock) != 0 || ::clock_gettime(clock, &time) != 0)
    throw std::runtime_error("the process is gone");
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

// The server picks a free display, prints its number, and keeps its picture in a file.
Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder_.path(), "-screen",
               "0", fmt::format("{}x{}x24", width, height)},
              {}, folder_.path("server.log")) {
  const auto announced = [&] {
    const std::string printed = text_of_file(folder_.path("server.log"));
    for (const std::string_view line : text::split(printed, '\n')) {
      if (text::whole_number(line)) display_ = fmt::format(":{}", line);
    }
    return printed.ends_with('\n') && !display_.empty();
  };
  if (!eventually(announced))
    throw std::runtime_error("Xvfb did not start: " + text_of_file(folder_.path("server.log")));
}

// Asked politely, it clears its socket away.
Desktop::~Desktop() { server_.terminate(); }

Process Desktop::hopscope(const World& world, std::vector<std::string> arguments,
                          const std::vector<std::string>& environment) const {
  arguments.insert(arguments.begin(),
                   {program_path("hopscope"), "--size", fmt::format("{}x{}", width, height)});
  std::vector<std::string> entries{"DISPLAY=" + display_,
                                   "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME=" + world.folder.path("config"),
                                   "XDG_DATA_HOME=" + world.folder.path("data"), "ALSOFT_DRIVERS=null"};
  entries.insert(entries.end(), environment.begin(), environment.end());
  return {std::move(arguments), entries, folder_.path("hopscope.log")};
}

bool Desktop::shows_a_frame() const {
  constexpr int pixel_bytes = 4;
  std::ifstream picture(folder_.path("Xvfb_screen0"), std::ios::binary);
  picture.seekg(-std::streamoff{pixel_bytes} * (width * (height / 2) + width / 2), std::ios::end);
  return picture.get() > 0;
}

void Desktop::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  run(arguments);
}

void Desktop::set_keyboard_layout(const std::string& layout) const { run({"setxkbmap", layout}); }

void Desktop::run(const std::vector<std::string>& command) const {
  if (Process(command, {"DISPLAY=" + display_}, folder_.path("tool.log")).wait() != 0)
    throw std::runtime_error(command.front() + " failed: " + text_of_file(folder_.path("tool.log")));
}

void Desktop::enter() const {
  setenv("DISPLAY", display_.c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
}

std::string Desktop::log() const { return text_of_file(folder_.path("hopscope.log")); }

OpenGlDesktop::OpenGlDesktop() {
  desktop_.enter();
  Result<ui::GlfwWindow> window = ui::open_glfw_window({.hidden = true});
  if (!window) throw std::runtime_error(window.error().message());
  window_ = std::move(*window);
}

}  // namespace hopscope::test
