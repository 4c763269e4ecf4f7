// Outside engines as real child processes, each a small shell script.
#include <csignal>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>

#include "ai/outside/uci_engine.hpp"
#include "posix/processes.hpp"
#include "tests/app/support/world.hpp"
#include "tests/cli/running.hpp"
#include "tests/cli/scripted_engine.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

using std::chrono::milliseconds;

Result<ai::UciEngine::Reply> first_move_of(const std::string& command, const ai::SearchSettings& limits,
                                           milliseconds patience = milliseconds(60'000)) {
  return ai::UciEngine(command, posix::start_engine, patience).choose(History(Game::Checkers), limits);
}

std::string next_line(ai::Channel& channel) { return channel.receive(milliseconds(60'000)).value().value(); }

// A process that has been killed may linger unreaped.
bool comes_to_an_end(const std::string& id) {
  for (int look = 0; look < 1000; ++look) {
    std::string status;
    if (!std::getline(std::ifstream("/proc/" + id + "/stat"), status) ||
        status.find(") Z") != std::string::npos)
      return true;
    std::this_thread::sleep_for(milliseconds(10));
  }
  return false;
}

}  // namespace

TEST_CASE("with no time limit an engine may think for as long as it keeps talking", "[outside]") {
  World world;
  const std::string command = scripted_engine(world,
                                              "go) for d in 1 2 3 4 5 6 7 8 9 10 11 12; do echo info depth "
                                              "$d; sleep 0.1; done; echo bestmove 11-15;;");
  const auto reply = first_move_of(command, {.depth = 24}, milliseconds(800)).value();
  CHECK(reply.report.depth == 12);
  CHECK_FALSE(reply.was_stopped);
}

TEST_CASE("an engine that is late is told to stop, and its move then counts", "[outside]") {
  World world;
  const ai::SearchSettings limits =
      GENERATE(ai::SearchSettings{.depth = 24}, ai::SearchSettings{.time = milliseconds(1)});
  CHECK(first_move_of(scripted_engine(world, "stop) echo bestmove 11-15;;"), limits, milliseconds(500))
            .value()
            .was_stopped);
}

TEST_CASE("an engine that never stops talking still has to keep to its time", "[outside]") {
  World world;
  const auto reply = first_move_of(scripted_engine(world, "go) yes info nodes 1;;"),
                                   {.time = milliseconds(1)}, milliseconds(50));
  CHECK_THAT(reply.error().message(), says("it hung"));
}

TEST_CASE("lines that are waiting when the time runs out are read first", "[outside]") {
  // It answers at once, but reading each line takes longer than the patience.
  class SlowToRead final : public ai::Channel {
   public:
    void send(std::string_view /*line*/) override {}
    Result<std::optional<std::string>> receive(milliseconds /*patience*/) override {
      std::this_thread::sleep_for(milliseconds(5));
      return lines_.at(next_++);
    }

   private:
    std::vector<std::string> lines_{"uciok", "readyok", "info depth 1", "info depth 2", "bestmove 11-15"};
    std::size_t next_ = 0;
  };
  ai::UciEngine engine(
      "slow", [](const std::string&) { return std::make_unique<SlowToRead>(); }, milliseconds(1));
  CHECK_FALSE(engine.choose(History(Game::Checkers), {.time = milliseconds(1)}).value().was_stopped);
}

TEST_CASE("an engine's score is that of its first line", "[outside]") {
  World world;
  const std::string command = scripted_engine(world,
                                              "go) echo info depth 9 multipv 1 score cp 30; echo info depth "
                                              "8 score cp -200 multipv 2; echo bestmove 11-15;;");
  const auto reply = first_move_of(command, {.depth = 9}).value();
  CHECK(reply.report.score == 30);
  CHECK(reply.report.depth == 9);
}

TEST_CASE("an endless line from an engine is refused", "[outside]") {
  World world;
  CHECK_THAT(first_move_of(scripted_engine(world, "go) cat /dev/zero;;"), {.depth = 1}).error().message(),
             says("a line of over 1 MiB"));
}

TEST_CASE("an engine that cannot be started, or lacks the game, ends a match with no verdict", "[outside]") {
  World world;
  const auto [cases, cause] = GENERATE(table<std::string, std::string>({
      {"", "it cannot be started: No such file or directory"},
      {"uci) exit;;", "it crashed or quit"},
      {"uci) echo option name UCI_Variant type combo default chess var chess var atomic; echo uciok;;",
       "it does not play checkers: its variants are \"chess, atomic\""},
  }));
  const std::string command =
      cases.empty() ? world.folder.path("no-such-engine") : scripted_engine(world, cases);
  const Printed printed = run_cli(
      {"match", "nodes=300", "nodes=300,uci=" + command, "--games", "200", "--sprt", "0,10", "--jobs", "2"});
  CHECK(printed.status == 1);
  CHECK(printed.out.empty());
  CHECK_THAT(printed.err, says(cause));
}

TEST_CASE("an engine has pipes that it can open by name, and no other descriptor", "[outside]") {
  World world;
  const int inheritable = ::open("/dev/null", O_RDONLY);
  const int stray = ::fcntl(inheritable, F_DUPFD, 100);
  const auto channel =
      posix::start_engine(
          script_of(world,
                    fmt::format("[ -e /dev/fd/{} ] && echo leaked; exec cat /dev/stdin >/dev/stdout", stray)))
          .value();
  ::close(stray);
  ::close(inheritable);
  const std::string more_than_a_pipe_holds(300'000, 'x');
  channel->send(more_than_a_pipe_holds);
  CHECK((next_line(*channel) == more_than_a_pipe_holds));
}

TEST_CASE("an engine hears quit, and what is left of it is then killed", "[outside]") {
  World world;
  auto channel =
      posix::start_engine(script_of(world, "sleep 600 & echo $!; read -r word; echo $word >heard; wait"))
          .value();
  const std::string its_child = next_line(*channel);
  channel.reset();
  CHECK(world.files.read(world.folder.path("heard"), 100).value() == "quit\n");
  CHECK(comes_to_an_end(its_child));
}

TEST_CASE("no engine outlives a match that is ended by a signal", "[outside]") {
  World world;
  const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
  // The match is itself started as an engine would be, and its engine tells through a pipe who is who.
  const std::string engine =
      scripted_engine(world, "go) sleep 600 & echo $! >ids;; quit) echo quit >heard; wait;;");
  const auto match =
      posix::start_engine(
          fmt::format(
              R"(sh -c 'cd "$0"; mkfifo ids; echo $$; cat ids & exec env --default-signal "$@"' '{}' '{}' match level=1 "depth=1,uci={}" --jobs 1)",
              world.folder.path(), program_path("hopscope-cli"), engine))
          .value();
  const std::string match_id = next_line(*match);
  const std::string engines_child = next_line(*match);
  ::kill(std::stoi(match_id), signal);
  CHECK(comes_to_an_end(match_id));
  CHECK(comes_to_an_end(engines_child));
  CHECK(world.files.read(world.folder.path("heard"), 100).value() == "quit\n");
}

}  // namespace hopscope::test
