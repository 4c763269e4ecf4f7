// hopscope-cli explore.
#include <nlohmann/json.hpp>

#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

nlohmann::json explored_in(const std::string& games, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"explore", "-", "--json"});
  const Printed printed = run_cli(flags, games);
  REQUIRE(printed.status == 0);
  return nlohmann::json::parse(printed.out);
}

}  // namespace

TEST_CASE("explore joins transpositions, and leaves out variations and second visits", "[cli][explore]") {
  const std::string games =
      "1. 9-13 22-18 2. 11-16 24-20 1-0\n\n1. 11-16 22-18 2. 9-13 24-20 1/2-1/2\n\n"
      "1. 11-16 22-18 2. 9-13 18-14 0-1\n\n1. 9-13 22-18 2. 11-16 *\n\n1. 9-13 22-18 2. 6-9 (2. 11-16 24-20) "
      "1-0\n\n"
      "[FEN \"B:WK32:BK1\"]\n1. 1-5 32-28 2. 5-1 28-32 3. 1-6 1/2-1/2\n";
  const nlohmann::json found = explored_in(games, {"--moves", "9-13 22-18 11-16"});
  CHECK(found["games"] == 4);
  CHECK(found["moves"] == nlohmann::json::parse(R"([
      {"move": "24-20", "games": 2, "first_wins": 1, "draws": 1, "second_wins": 0},
      {"move": "18-14", "games": 1, "first_wins": 0, "draws": 0, "second_wins": 1}])"));
  CHECK(found["opening"] == "Edinburgh");
  const nlohmann::json repeated = explored_in(games, {"--fen", "B:WK32:BK1"});
  CHECK(repeated["games"] == 1);
  CHECK(repeated["moves"].size() == 1);
  CHECK(explored_in(games, {"--material", "K v K", "--list"})["list"][0]["game"] == 6);
  CHECK(explored_in(games, {"--pattern", "13 v 20 -9"})["games"] == 2);
  CHECK_THAT(run_cli({"explore", "-", "--pattern", "13 v 40"}, games).err, says("--pattern, \"40\""));
}

TEST_CASE("explore takes its rules from the file, and keeps rule sets apart", "[cli][explore]") {
  const std::string games = "[Variant \"Chesskers\"]\n1. f3 g5 1-0\n";
  const nlohmann::json found = explored_in(games, {"--moves", "f3"});
  CHECK(found["moves"][0]["move"] == "g7g5");
  CHECK_THAT(found["theory"].get<std::string>(), says("of the 38 first moves"));
  CHECK(explored_in(games, {"--game", "chesskers-club"})["games"] == 0);
}

}  // namespace hopscope::test
