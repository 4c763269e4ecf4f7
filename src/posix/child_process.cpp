// A Channel to a child process, over two pipes.
#include <array>
#include <cerrno>
#include <chrono>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <glib.h>
#include <poll.h>
#include <unistd.h>

#include "posix/processes.hpp"
#include "posix/running_engines.hpp"

namespace hopscope::posix {
namespace {

class ChildProcess final : public ai::Channel {
 public:
  ChildProcess(EngineProcess process, int its_input) : process_(process), its_input_(its_input) {}
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() override {
    end_engine(process_);
    ::close(its_input_);
  }

  void send(std::string_view line) override {
    unsent_.append(line).push_back('\n');
    write_what_fits();
  }

  Result<std::optional<std::string>> receive(std::chrono::milliseconds patience) override {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::size_t end = received_.find('\n');
    while (end == std::string::npos && received_.size() <= ai::longest_uci_line) {
      if (!can_read_by(deadline)) return std::nullopt;
      std::array<char, 4096> block{};
      const ssize_t got = ::read(process_.output, block.data(), block.size());
      if (got < 0 && errno == EAGAIN) continue;
      if (got <= 0) return fail("", "it crashed or quit");
      received_.append(block.data(), got);
      end = received_.find('\n', received_.size() - got);
    }
    if (end > ai::longest_uci_line)
      return fail("", fmt::format("it printed a line of over {} MiB", ai::longest_uci_line >> 20U));
    std::string line = received_.substr(0, end);
    received_.erase(0, end + 1);
    return line;
  }

 private:
  // The moves of a long game are more than a pipe holds.
  void write_what_fits() {
    const ssize_t sent = ::write(process_.input, unsent_.data(), unsent_.size());
    if (sent > 0) unsent_.erase(0, sent);
  }

  bool can_read_by(std::chrono::steady_clock::time_point deadline) {
    for (;;) {
      const auto left =
          std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
      std::array pipes{pollfd{.fd = process_.output, .events = POLLIN},
                       pollfd{.fd = unsent_.empty() ? -1 : process_.input, .events = POLLOUT}};
      if (::poll(pipes.data(), pipes.size(), std::max(0, static_cast<int>(left.count()))) <= 0) return false;
      if (pipes[1].revents != 0) write_what_fits();
      if (pipes[0].revents != 0) return true;
    }
  }

  EngineProcess process_;
  int its_input_;  // held open, so that writing to an engine that has died raises no SIGPIPE
  std::string unsent_;
  std::string received_;
};

Fault cannot_start(const std::string& why) { return {"", "it cannot be started: " + why}; }

// GLib's message for a failed spawn repeats the command, and ends with the cause in brackets.
Fault cannot_start(GError* error) {
  std::string why = error->message;
  if (const std::size_t open = why.rfind(" ("); error->domain == G_SPAWN_ERROR && why.ends_with(')'))
    why = why.substr(open + 2, why.size() - open - 3);
  if (error->domain == G_SHELL_ERROR)
    why =
        error->code == G_SHELL_ERROR_EMPTY_STRING ? "its command is empty" : "its command has an open quote";
  g_error_free(error);
  return cannot_start(why);
}

void lead_a_process_group(gpointer /*unused*/) { ::setpgid(0, 0); }

}  // namespace

Result<std::unique_ptr<ai::Channel>> start_engine(const std::string& command) {
  GError* error = nullptr;
  char** words = nullptr;
  if (!g_shell_parse_argv(command.c_str(), nullptr, &words, &error)) return fail(cannot_start(error));
  const std::unique_ptr<char*, decltype(&g_strfreev)> owned_words(words, g_strfreev);

  std::array<int, 2> input{};
  if (::pipe2(input.data(), O_CLOEXEC) != 0)
    return fail(cannot_start(std::generic_category().message(errno)));
  const auto process = spawn_engine([&]() -> Result<EngineProcess> {
    EngineProcess started{.input = input[1]};
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD);
    if (!g_spawn_async_with_pipes_and_fds(nullptr, words, nullptr, flags, lead_a_process_group, nullptr,
                                          input[0], -1, -1, nullptr, nullptr, 0, &started.id, nullptr,
                                          &started.output, nullptr, &error)) {
      return fail(cannot_start(error));
    }
    for (const int ours : {started.input, started.output}) ::fcntl(ours, F_SETFL, O_NONBLOCK);
    return started;
  });
  if (process) return std::make_unique<ChildProcess>(*process, input[0]);
  for (const int end : input) ::close(end);
  return fail(process.error());
}

}  // namespace hopscope::posix
