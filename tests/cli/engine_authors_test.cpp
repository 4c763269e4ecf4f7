// What an engine's author relies on: the trace over UCI, the Python example, and a match's options and
// clocks.
#include <fmt/core.h>

#include "ai/audit/audit.hpp"
#include "ai/outside/uci_engine.hpp"
#include "ai/trace/import.hpp"
#include "posix/processes.hpp"
#include "rules/notation.hpp"
#include "tests/app/support/world.hpp"
#include "tests/cli/running.hpp"
#include "tests/cli/scripted_engine.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

std::string tiny_engine() { return fmt::format("python3 -B '{}'", source_path("examples/python/tiny.py")); }

struct SentSearch {
  Result<ai::UciEngine::Reply> reply;
  std::string trace;
};

SentSearch search_sent_by(const std::string& command, const History& game, const ai::SearchSettings& limits) {
  std::string trace;
  auto reply = ai::UciEngine(command, posix::start_engine, std::chrono::minutes(1))
                   .choose(game, limits, {}, {.trace = &trace});
  return {std::move(reply), std::move(trace)};
}

constexpr const char* offer_of_trace =
    "uci) echo option name Hopscope_Trace_1 type spin default 0 min 0 max 99999; echo uciok;;";

// It notes all that it is told in the file "heard", and wins the one-move game below.
std::string listening_engine(World& world) {
  return script_of(world, R"(while read -r line; do echo "$line" >>heard; case $line in
    uci) echo id name Ear 1.0; echo option name Hash Size type spin default 16 min 1 max 64
         echo option name Style type combo default Solid var Solid var Very Risky; echo uciok;;
    isready) echo readyok;;
    go*) echo info depth 8 score cp 116; echo info depth 9 score cp 500 lowerbound; echo bestmove 9x18;;
    esac; done)");
}
constexpr const char* one_move_game = "B:W14:B9";

}  // namespace

TEST_CASE("the Python example writes a trace with nothing wrong in it", "[authors]") {
  const auto example = posix::start_engine(tiny_engine() + " 4").value();
  std::string json;
  while (const auto line = example->receive(std::chrono::minutes(1))) json += line->value() + '\n';
  const Printed audit = run_cli({"audit", "-"}, json);
  CHECK(audit.status == 0);
  CHECK(audit.lines().size() == 1);
  CHECK(ai::read_trace(json).value().deciding_root()->depth == 4);
}

TEST_CASE("an engine that offers its trace sends the search behind its move", "[authors]") {
  const std::string own = fmt::format("'{}' uci", program_path("hopscope-cli"));
  const auto [command, game] = GENERATE_COPY(Catch::Generators::table<std::string, History>({
      {tiny_engine(), history("B:W21,22,K27,30:B5,K10,11,12", "5-9 27-23")},
      {own, history(Game::Chesskers, "e4 c5")},
  }));
  const SentSearch sent = search_sent_by(command, game, {.depth = 3});
  const ai::Trace trace = ai::read_trace(sent.trace).value();
  CHECK((trace.history() == game));
  CHECK(trace.result().move == sent.reply.value().move);
  CHECK(trace.result().score == sent.reply->report.score);
  CHECK(ai::audit::examine(trace).count(ai::audit::Grade::Fault) == 0);
}

TEST_CASE("uci sends no trace unless it is asked, and then no more than it is asked for", "[authors]") {
  CHECK_THAT(run_cli({"uci"}, "go depth 6\n").out, !says("info string trace"));
  std::string json;
  for (const std::string& line :
       run_cli({"uci"}, "setoption name Hopscope_Trace_1 value 8\ngo depth 6\n").lines()) {
    if (line.starts_with("info string trace ")) json += line.substr(18) + '\n';
  }
  CHECK(json.size() <= 8 * 1024);
  CHECK(run_cli({"audit", "-"}, json).status == 0);
  CHECK(ai::read_trace(json).value().result().depth == 6);
}

TEST_CASE("an engine that does not offer a trace hears nothing of it", "[authors]") {
  World world;
  const SentSearch sent = search_sent_by(listening_engine(world), history(one_move_game), {.depth = 3});
  CHECK(sent.reply.has_value());
  CHECK(sent.trace.empty());
  CHECK_THAT(world.files.read(world.folder.path("heard"), 1000).value(), !says("Trace"));
}

TEST_CASE("a trace past the limit is cut off, and the move still counts", "[authors]") {
  World world;
  const std::string flood =
      R"sh(go) yes "info string trace $(printf %0100000d 0)" | head -n 200; echo bestmove 11-15;;)sh";
  const SentSearch sent =
      search_sent_by(scripted_engine(world, offer_of_trace + flood), History(Game::Checkers), {.depth = 1});
  CHECK(sent.reply.has_value());
  CHECK(sent.trace.size() == ai::largest_sent_trace / 100'001 * 100'001);
}

TEST_CASE("an engine that crashes leaves the trace that it had sent", "[authors]") {
  World world;
  const std::string crash =
      R"(go) echo 'info string trace {"version":1,"tree":{"children":[{"move":"9-13"'; exit;;)";
  const SentSearch sent =
      search_sent_by(scripted_engine(world, offer_of_trace + crash), History(Game::Checkers), {.depth = 1});
  CHECK_FALSE(sent.reply.has_value());
  CHECK(ai::read_trace(sent.trace).value().nodes().size() == 2);
}

TEST_CASE("a search that is called off leaves its engine running, and its move is not taken for the next",
          "[authors]") {
  World world;
  const std::string command = scripted_engine(world, R"(stop) stopped=yes; echo bestmove 9-13;;
      go) [ -n "$stopped" ] && echo bestmove 11-15 || echo info depth 1;;)");
  ai::UciEngine engine(command, posix::start_engine, std::chrono::seconds(5));
  std::stop_source stop;
  const History start(Game::Checkers);
  CHECK_FALSE(engine
                  .choose(start, {.depth = 9}, stop.get_token(),
                          {.on_report = [&](const auto&) { stop.request_stop(); }})
                  .has_value());
  CHECK(write_move(start.position(), engine.choose(start, {.depth = 9}).value().move) == "11-15");
}

TEST_CASE("a match gives an engine its options, its clock and the position, and saves what it said",
          "[authors]") {
  World world;
  const std::string games = world.folder.path("games.pdn");
  const Printed printed = run_cli(
      {"match", "tc=40/60+0.5,option.hash size=32,option.Style=very risky,uci=" + listening_engine(world),
       "depth=2,noise=5,without=table", "--fen", one_move_game, "--games", "2", "--save", games});
  CHECK_THAT(printed.out, says("Ear 1.0 against depth=2"));
  CHECK_THAT(world.files.read(world.folder.path("heard"), 1000).value(),
             says("setoption name Hash Size value 32\nsetoption name Style value Very Risky\n") &&
                 says("position fen B:W14:B9\ngo btime 60000 binc 500 wtime 60000 winc 500 movestogo 40\n"));
  CHECK_THAT(world.files.read(games, 10'000).value(),
             says("[Black \"Ear 1.0\"]") && says("[FEN \"B:W14:B9\"]") && says("9x18 {+1.16/8 ") &&
                 says("9x18 {+M1/") &&
                 says("[BlackSearch \"hopscope depth=2 noise=5 seed=2 without=table without=killers\"]"));
  CHECK(run_cli({"check", games}).status == 0);
}

TEST_CASE("two players with one name are told apart", "[authors]") {
  World world;
  const std::string engine = ",uci=" + listening_engine(world);
  CHECK_THAT(
      run_cli({"match", "depth=1" + engine, "depth=2" + engine, "--fen", one_move_game, "--games", "2"}).out,
      says("Ear 1.0 (depth=1) against Ear 1.0 (depth=2)"));
}

TEST_CASE("an engine whose clock runs out loses on time", "[authors]") {
  World world;
  const std::string games = world.folder.path("games.pdn");
  const Printed printed =
      run_cli({"match", "tc=0.001,uci=" + scripted_engine(world, "go) sleep 0.15; echo bestmove 9x18;;"),
               "depth=1", "--fen", one_move_game, "--games", "2", "--save", games});
  CHECK_THAT(printed.out, says("+0 =0 -2"));
  CHECK_THAT(world.files.read(games, 10'000).value(), says("time forfeit") && says("with 1 ms on its clock"));
}

TEST_CASE("a match refuses an option, a clock or a position that it cannot keep to", "[authors]") {
  World world;
  const auto [player, fen, cause] = GENERATE(Catch::Generators::table<std::string, std::string, std::string>({
      {"depth=1,option.Hash=1", one_move_game, "option \"Hash\": the engine has no such option"},
      {"depth=1,option.Hash Size=65", one_move_game, "is not a whole number from 1 to 64"},
      {"depth=1,option.Style=Wild", one_move_game, "is not Solid or Very Risky"},
      {"tc=1+", one_move_game, "it is not [MOVES/]SECONDS[+SECONDS]"},
      {"tc=nan", one_move_game, "it is not [MOVES/]SECONDS[+SECONDS]"},
      {"tc=1,depth=2", one_move_game, "it needs one of"},
      {"depth=1", "B:W14:B", "--fen: the game is already over"},
  }));
  const Printed printed =
      run_cli({"match", player + ",uci=" + listening_engine(world), "depth=1", "--fen", fen});
  CHECK(printed.status == 1);
  CHECK_THAT(printed.err, says(cause));
}

}  // namespace hopscope::test
