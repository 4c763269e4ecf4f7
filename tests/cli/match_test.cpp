#include <set>

#include <nlohmann/json.hpp>

#include "tests/app/support/world.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

nlohmann::json match_result(std::vector<std::string> words) {
  words.insert(words.begin(), {"match", "--json"});
  const Printed printed = run_cli(words);
  INFO(printed.err);
  REQUIRE(printed.status == 0);
  return nlohmann::json::parse(printed.out);
}

// An engine that greets properly, and then does `on_go` whenever it is asked to move.
std::string engine_that(World& world, const std::string& on_go) {
  const std::string script =
      "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) " + on_go +
      ";; esac; done\n";
  REQUIRE(world.files.write(world.folder.path("an engine.sh"), script));
  return "movetime=1,uci=sh '" + world.folder.path("an engine.sh") + "'";
}

}  // namespace

TEST_CASE("a higher level wins its match, by the same score on any number of boards, and the games are saved",
          "[match]") {
  const ScratchFolder folder;
  const std::string game = GENERATE("checkers", "chesskers");
  const nlohmann::json result =
      match_result({"level=5", "level=1", "--game", game, "--games", "8", "--save", folder.path("games")});
  CHECK(result["score"] > 0.7);
  CHECK(result == match_result({"level=5", "level=1", "--game", game, "--games", "8", "--jobs", "3"}));
  const Printed checked = run_cli({"check", folder.path("games")});
  CHECK(checked.status == 0);
  CHECK(checked.lines().size() == 8);
}

TEST_CASE("a match adds its games to a file, however that file ends", "[match]") {
  using std::string_literals::operator""s;
  const auto [old, encoding] =
      GENERATE(table<std::string, std::string>({{"[FEN \"W:W32:B1\"]", "UTF-8"},
                                                {"1. 11-15 23-19 ; no last newline", "UTF-8"},
                                                {"[Black \"Wa\xb3\xeasa\"]\r\n11-15 *\r\n", "windows-1250"},
                                                {"\xff\xfe"
                                                 "9\0-\0"
                                                 "1\0"
                                                 "3\0"s,
                                                 "UTF-16"}}));
  World world;
  const std::string path = world.folder.path("games.pdn");
  REQUIRE(world.files.write(path, old));
  const std::vector<std::string> match{"match", "depth=1", "depth=1", "--games", "2", "--save", path};
  if (encoding != "UTF-8") {
    CHECK_THAT(run_cli(match).err, says("--encoding"));
    CHECK(world.files.read(path, 1U << 20U) == old);
  }
  const std::string before = run_cli({"check", path, "--encoding", encoding}).out;
  std::vector<std::string> named = match;
  named.insert(named.end(), {"--encoding", encoding});
  CHECK(run_cli(named).status == 0);
  CHECK(world.files.read(path, 1U << 20U).value().starts_with(old));
  const Printed after = run_cli({"check", path, "--encoding", encoding});
  CHECK(after.status == 0);
  CHECK(after.out.starts_with(before));
  CHECK(after.lines().size() == 3);
  CHECK_THAT(run_cli({"convert", path, "--encoding", encoding}).out, says("[Termination \"normal\"]"));
}

TEST_CASE("games from the start are all one game, unless the players are noisy", "[match]") {
  const auto different_endings = [](const std::string& player) {
    const ScratchFolder folder;
    match_result({player, player, "--from-start", "--games", "4", "--save", folder.path("games")});
    std::set<std::string> endings;
    for (const std::string& line : run_cli({"check", folder.path("games")}).lines())
      endings.insert(line.substr(1));
    return endings.size();
  };
  CHECK(different_endings("depth=1") == 1);
  CHECK(different_endings("depth=1,noise=50") == 4);
}

TEST_CASE("a pair of games that is played again adds nothing to the Elo or the SPRT", "[match]") {
  const nlohmann::json once =
      match_result({"nodes=300", "nodes=100", "--from-start", "--games", "2", "--sprt", "0,10"});
  const nlohmann::json often =
      match_result({"nodes=300", "nodes=100", "--from-start", "--games", "20", "--sprt", "0,10"});
  CHECK(often["games"] == 20);
  CHECK(often["distinct_games"] == 2);
  for (const char* field : {"elo", "elo_low", "elo_high", "sprt"}) CHECK(often[field] == once[field]);
  CHECK_THAT(run_cli({"match", "nodes=300", "nodes=100", "--from-start", "--games", "4"}).out,
             says("only 2 of the 4 games differ"));
}

TEST_CASE("an SPRT ends the match as soon as it has a verdict", "[match]") {
  const nlohmann::json result = match_result({"level=1", "level=4", "--games", "2000", "--sprt", "0,50"});
  CHECK(result["sprt"]["verdict"] == "failed");
  CHECK(result["games"] < 100);
}

TEST_CASE("the engine draws a match with itself through UCI", "[match]") {
  const nlohmann::json result =
      match_result({"depth=2", "depth=2,uci='" + program_path("hopscope-cli") + "' uci", "--games", "4"});
  CHECK(result["forfeits"] == 0);
  CHECK(result["score"] == 0.5);
}

TEST_CASE("an engine that crashes, hangs or plays illegally forfeits each game, and the match goes on",
          "[match]") {
  World world;
  const auto [on_go, patience, reason] = GENERATE(table<std::string, std::string, std::string>({
      {"exit 3", "60000", "it crashed or quit"},
      {":", "100", "it hung"},
      {"echo bestmove 1-32", "60000", "it played \"1-32\", which is illegal"},
  }));
  const Printed printed =
      run_cli({"match", "level=1", engine_that(world, on_go), "--games", "4", "--patience", patience});
  CHECK_THAT(printed.out,
             says("+4 =0 -0") && says("first scored 50.0%") && says("4 games ended in a forfeit"));
  CHECK_THAT(printed.err, says(reason));
}

TEST_CASE("a bad player is refused with the part and the cause", "[match]") {
  CHECK_THAT(run_cli({"match", "level=13", "level=1"}).err, says("FIRST, \"level=13\""));
  CHECK_THAT(run_cli({"match", "level=1", "uci=engine"}).err,
             says("SECOND: it needs one of level, nodes, depth, movetime and tc"));
  CHECK(run_cli({"match", "level=1", "speed=9"}).status == 1);
}

// Change the number only together with a change that is meant to alter the search.
TEST_CASE("the search visits just the nodes that it did", "[match]") {
  CHECK(run_cli({"bench"}).lines().back() == "signature 325906");
}

TEST_CASE("the tables end a game with its proved result, which its players would have missed", "[match]") {
  const ScratchFolder folder;
  const nlohmann::json result = match_result({"depth=1", "depth=1", "--fen", "W:WK5,K10:BK32", "--games", "2",
                                              "--tables", "3", "--save", folder.path("games")});
  CHECK(result["first_side_score"] == 0.0);
  CHECK_THAT(posix::DiskFiles().read(folder.path("games"), 1U << 20U).value(),
             says("[Termination \"adjudication\"]") && says("The ending tables prove the result."));
  CHECK(run_cli({"check", folder.path("games")}).status == 0);
  CHECK_THAT(run_cli({"match", "depth=1", "depth=1", "--tables", "7"}).err,
             says("--tables") && says("at most 6"));
}

TEST_CASE("a game is adjudicated once both players have long agreed on it", "[match]") {
  const auto [fen, reason] = GENERATE(table<std::string, std::string>(
      {{"B:WK29,K32:BK1,K4", "call it level"}, {"B:W29,30:B1,2,3,4,5,6,7", "call it won"}}));
  const ScratchFolder folder;
  match_result({"nodes=500,noise=2", "nodes=500,noise=2", "--fen", fen, "--games", "2", "--adjudicate",
                "--save", folder.path("games")});
  CHECK_THAT(posix::DiskFiles().read(folder.path("games"), 1U << 20U).value(), says(reason));
}

TEST_CASE("a player takes the margins that tune prints, and a ruinous one loses", "[match]") {
  const Printed tuned = run_cli({"tune", "nodes=100", "--games", "8"});
  REQUIRE(tuned.status == 0);
  CHECK(tuned.out == run_cli({"tune", "nodes=100", "--games", "8", "--jobs", "2"}).out);
  std::string player = "nodes=300";
  for (const std::string& line : tuned.lines()) player += "," + line;
  CHECK(match_result({player, "nodes=300,tuning.reverse_futility_margin=-5000", "--games", "10"})["score"] >
        0.6);
  CHECK_THAT(run_cli({"match", "nodes=1,tuning.speed=3", "nodes=1"}).err, says("no such number"));
}

}  // namespace hopscope::test
