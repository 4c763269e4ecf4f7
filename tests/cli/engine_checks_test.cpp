// The commands that look for the bug in somebody's engine: audit, and perft --against.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

// Hopscope's own engine, with its answers passed through a sed script.
std::string edited_engine(const std::string& script) {
  return fmt::format(R"(sh -c '"{}" uci | sed -u "{}"')", program_path("hopscope-cli"), script);
}

// An engine that passes the commands that it is given through a sed script.
std::string mishearing_engine(const std::string& script) {
  return fmt::format(R"(sh -c 'sed -u "{}" | "{}" uci')", script, program_path("hopscope-cli"));
}

nlohmann::json against(const std::string& engine, const std::string& game = "checkers") {
  const Printed printed = run_cli({"perft", "2", "--game", game, "--against", engine, "--json"});
  INFO(printed.err);
  nlohmann::json answer = nlohmann::json::parse(printed.out);
  CHECK(printed.status == (answer["agrees"] == true ? 0 : 1));
  return answer;
}

}  // namespace

TEST_CASE("audit names a fault with its line, and ends with status 1", "[audit]") {
  const std::string trace = R"({"version": 1, "tree": {"children": [{"move": "11-15", "children": [
      {"move": "22-18", "children": [{"move": "9-13"}, {"move": "9-14"}]}]}]}})";
  const Printed printed = run_cli({"audit", "-", "--json"}, trace);
  CHECK(printed.status == 1);
  const nlohmann::json finding = nlohmann::json::parse(printed.out)["findings"][0];
  CHECK(finding["grade"] == "fault");
  CHECK(finding["kind"] == "illegal-move");
  CHECK(finding["line"] == nlohmann::json{"11-15", "22-18", "9-13"});
  CHECK(finding["count"] == 2);
  CHECK_THAT(finding["text"].get<std::string>(), says("must"));
  CHECK_THAT(run_cli({"audit", "-"}, trace).out, says("after 11-15 22-18 9-13"));

  const Printed checked = run_cli({"trace", "--from", "-"}, trace);
  CHECK(checked.status == 1);
  CHECK_THAT(checked.err, says(R"(line 2, column 38: The move "9-13" is illegal)"));
}

TEST_CASE("audit passes Hopscope's own traces, released ones too", "[audit]") {
  const std::string game = GENERATE("checkers", "chesskers");
  const Printed own = run_cli({"audit", "-"}, run_cli({"trace", "--game", game, "--nodes", "2000"}).out);
  CHECK(own.status == 0);
  CHECK(own.out.starts_with("No faults and no doubts in "));
  CHECK(run_cli({"audit", source_path("tests/data/released/" + game + "-trace.json")})
            .out.starts_with("No faults and no doubts"));
}

TEST_CASE("audit reads the encoding that is named", "[audit]") {
  const std::string trace = "{\"version\": 1, \"engine\": \"Andr\xe9\", \"tree\": {}}";
  CHECK_THAT(run_cli({"audit", "-"}, trace).err, says("--encoding"));
  CHECK(run_cli({"audit", "-", "--encoding", "windows-1252"}, trace).status == 0);
}

TEST_CASE("divide and go perft list the moves in order", "[perft]") {
  CHECK(run_cli({"perft", "2", "--divide"}).out ==
        "10-14 7\n10-15 7\n11-15 7\n11-16 7\n12-16 7\n9-13 7\n9-14 7\n49\n");
  CHECK(run_cli({"uci"}, "position startpos moves 11-15 22-18\ngo perft 2\n").out ==
        "15x22: 2\n\nNodes searched: 2\n");
  CHECK_THAT(run_cli({"uci"}, "go perft 40\nstop\n").out, says("the count was stopped"));
}

TEST_CASE("perft finds no difference in Hopscope's own engine", "[perft]") {
  CHECK(against(edited_engine(""), GENERATE("checkers", "chesskers"))["agrees"] == true);
}

TEST_CASE("perft walks down to the moves that an engine misses or invents", "[perft]") {
  // After 9-13 it lists 21-25 for 21-17, and leaves one line out of its count for 9-13.
  const nlohmann::json checkers = against(edited_engine("s/^9-13: 7/9-13: 6/; s/^21-17/21-25/"));
  CHECK(checkers["moves"] == nlohmann::json::array({"9-13"}));
  CHECK(checkers["fen"] == "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,13");
  CHECK(checkers["missing"] == nlohmann::json::array({"21-17"}));
  CHECK(checkers["extra"] == nlohmann::json::array({"21-25"}));
  CHECK_THAT(checkers["text"].get<std::string>(), says("never moves backward"));

  const nlohmann::json chesskers = against(edited_engine("/^e2e4/d; /^d2d4/p"), "chesskers");
  CHECK(chesskers["moves"].empty());
  CHECK(chesskers["missing"] == nlohmann::json::array({"e2e4"}));
  CHECK(chesskers["extra"] == nlohmann::json::array({"d2d4"}));
}

TEST_CASE("perft tells a wrong count from wrong moves, and from no count at all", "[perft]") {
  CHECK_THAT(against(edited_engine("s/^9-13: 7/9-13: 6/"))["text"].get<std::string>(), says("takes back"));
  CHECK_THAT(against(edited_engine("s/searched: 49/searched: 50/"))["text"].get<std::string>(),
             says("add up to 49"));
  CHECK_THAT(run_cli({"perft", "1", "--against", mishearing_engine("s/perft/depth/; /quit/q")}).err,
             says("with a bestmove"));
  CHECK(run_cli({"perft", "1", "--json"}).status == 2);
}

}  // namespace hopscope::test
