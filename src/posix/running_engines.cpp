#include "posix/running_engines.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <map>
#include <mutex>
#include <span>
#include <string_view>
#include <thread>
#include <vector>

#include <semaphore.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hopscope::posix {
namespace {

constexpr std::chrono::milliseconds time_to_quit{500};
constexpr std::chrono::milliseconds exit_check_interval{2};
constexpr std::array fatal_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

void send_quit(const EngineProcess& engine) {
  constexpr std::string_view quit = "quit\n";
  [[maybe_unused]] const ssize_t sent = ::write(engine.input, quit.data(), quit.size());
}

// It leaves the process unreaped, so that its id cannot pass to another before its group is killed.
bool has_exited(const EngineProcess& engine) {
  siginfo_t exited{};
  return ::waitid(P_PID, engine.id, &exited, WEXITED | WNOHANG | WNOWAIT) != 0 || exited.si_pid != 0;
}

void await_exit_then_kill(std::span<const EngineProcess> engines) {
  const auto deadline = std::chrono::steady_clock::now() + time_to_quit;
  std::vector<char> unread(1U << 16U);
  while (!std::ranges::all_of(engines, has_exited) && std::chrono::steady_clock::now() < deadline) {
    // An engine that is stuck on a full pipe would never come to read its `quit`.
    for (const EngineProcess& engine : engines) {
      [[maybe_unused]] const ssize_t dropped = ::read(engine.output, unread.data(), unread.size());
    }
    std::this_thread::sleep_for(exit_check_interval);
  }
  for (const EngineProcess& engine : engines) {
    ::kill(-engine.id, SIGKILL);  // the whole group, in case it was a wrapper script
    ::kill(engine.id, SIGKILL);   // which it may have left
  }
}

// A signal handler may do next to nothing, so it only wakes a thread.
sem_t signal_arrived;
std::atomic<int> arrived_signal = 0;

void note_signal(int number) {
  arrived_signal = number;
  ::sem_post(&signal_arrived);
}

class RunningEngines {
 public:
  // It is never destroyed, since a signal may come while the program exits.
  static RunningEngines& all() {
    static auto* const engines = new RunningEngines;
    return *engines;
  }

  Result<EngineProcess> spawn(const std::function<Result<EngineProcess>()>& start) {
    const std::scoped_lock lock(mutex_);
    auto engine = start();
    if (engine) engines_.push_back(*engine);
    return engine;
  }

  void end(const EngineProcess& engine) {
    {
      const std::scoped_lock lock(mutex_);
      send_quit(engine);
      std::ranges::find(engines_, engine.id, &EngineProcess::id)->input = -1;
      ::close(engine.input);
    }
    await_exit_then_kill({&engine, 1});
    {
      const std::scoped_lock lock(mutex_);
      std::erase_if(engines_, [&](const EngineProcess& each) { return each.id == engine.id; });
    }
    ::close(engine.output);
    ::waitpid(engine.id, nullptr, 0);
  }

 private:
  using SignalAction = struct sigaction;

  RunningEngines() {
    ::sem_init(&signal_arrived, 0, 0);
    SignalAction noting{};
    noting.sa_handler = note_signal;
    noting.sa_flags = SA_RESTART;
    for (const int number : fatal_signals) {
      SignalAction& former = former_actions_[number];
      ::sigaction(number, nullptr, &former);
      // What nohup has the program ignore stays ignored.
      if (former.sa_handler != SIG_IGN) ::sigaction(number, &noting, nullptr);
    }
    std::thread([this] {
      for (;;) {
        if (::sem_wait(&signal_arrived) == 0) end_all_and_pass_on(arrived_signal);
      }
    }).detach();
  }

  // The lock is held to the last, so that no other thread starts an engine or takes its end for a crash.
  void end_all_and_pass_on(int number) {
    const std::scoped_lock lock(mutex_);
    std::ranges::for_each(engines_, send_quit);
    await_exit_then_kill(engines_);
    ::sigaction(number, &former_actions_[number], nullptr);
    static_cast<void>(std::raise(number));
  }

  std::mutex mutex_;
  std::vector<EngineProcess> engines_;
  std::map<int, SignalAction> former_actions_;
};

}  // namespace

Result<EngineProcess> spawn_engine(const std::function<Result<EngineProcess>()>& spawn) {
  return RunningEngines::all().spawn(spawn);
}

void end_engine(const EngineProcess& engine) { RunningEngines::all().end(engine); }

}  // namespace hopscope::posix
