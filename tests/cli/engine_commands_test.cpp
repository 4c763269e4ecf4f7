#include <algorithm>

#include <nlohmann/json.hpp>

#include "ai/levels.hpp"
#include "ai/trace/export.hpp"
#include "app/debugger/repeat_command.hpp"
#include "rules/notation.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

nlohmann::json engine_answer(const std::vector<std::string>& words) {
  const Printed printed = run_cli(words);
  REQUIRE(printed.status == 0);
  return nlohmann::json::parse(printed.out);
}

}  // namespace

TEST_CASE("best gives a move with its score, depth, nodes and line", "[engine]") {
  const auto best =
      engine_answer({"best", "--game", "chesskers", "--moves", "e4 c5", "--depth", "3", "--json"});
  CHECK(best["move"] == "b1d2td3|d3c5tc6|c6b8tb1");
  CHECK(best["score"] > 500);
  CHECK(best["depth"] == 3);
  CHECK(best["nodes"] > 0);
  CHECK(best["pv"][0] == best["move"]);
  CHECK(run_cli({"best", "--moves", "11-15 22-18", "--level", "3"}).lines().front() == "15x22");
  CHECK_THAT(run_cli({"best", "--level", "3"}).err, says("errs on purpose"));
  CHECK(engine_answer({"best", "--fen", "B:W18:B", "--json"})["move"].is_null());
}

TEST_CASE("a search takes one budget, and names a flag that is wrong", "[engine]") {
  CHECK(run_cli({"best", "--depth", "2", "--nodes", "5"}).status == 2);
  CHECK(run_cli({"best", "--level", "13"}).status == 2);
  CHECK_THAT(run_cli({"best", "--without", "table,luck"}).err, says(R"(--without: "luck" is not one of)"));
  CHECK_THAT(run_cli({"best", "--only", "9-18"}).err, says("--only"));
  CHECK(run_cli({"why", "9-18"}).status == 1);
  CHECK(engine_answer({"best", "--depth", "2", "--without", "all", "--json"})["nodes"] == 65);
}

TEST_CASE("the repeat command makes the same search again", "[engine]") {
  const History game =
      history("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 7 9", "Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1");
  ai::SearchSettings weak = ai::level_settings(game.game(), 2);
  weak.seed = 0x123456789abcdefULL;
  const ai::SearchSettings timed{.time = std::chrono::milliseconds(5),
                                 .lines = 2,
                                 .only_moves = {move(game.position(), "Nf6"), move(game.position(), "a6")}};
  for (const ai::SearchSettings& settings : {weak, timed}) {
    const ai::Trace trace = ai::trace_search(game, settings);
    std::vector<std::string> words = app::repeat_arguments(trace, "best");
    words.emplace_back("--json");
    const auto again = engine_answer(words);
    CHECK(again["nodes"] == trace.result().nodes);
    CHECK(again["score"] == trace.result().score);
    CHECK(again["pv"] == write_moves(game.position(), trace.result().pv));
    CHECK_THAT(app::repeat_command(trace), says("--moves 'g8f6 g1f3 "));
  }
}

TEST_CASE("why sets a move beside the best, with its refutation", "[engine]") {
  const auto why =
      engine_answer({"why", "c5", "--game", "chesskers", "--moves", "e4", "--depth", "3", "--json"});
  CHECK(why["move"] == "c7c5");
  CHECK(why["best"] != why["move"]);
  CHECK(why["score"] < why["best_score"]);
  CHECK(why["refutation"][0] == "b1d2td3|d3c5tc6|c6b8tb1");
  CHECK_THAT(why["text"].get<std::string>(), says("The refutation: 2. b1d2td3"));
}

TEST_CASE("trace prints the search that best makes, to the plies asked for", "[engine]") {
  const auto best = engine_answer({"best", "--nodes", "2000", "--json"});
  const auto trace = engine_answer({"trace", "--nodes", "2000", "--plies", "1"});
  CHECK(trace["version"] == 1);
  CHECK(trace["move"] == best["move"]);
  CHECK(trace["nodes"] == best["nodes"]);
  CHECK(trace["tree"][3]["children"].size() >= 7);
  CHECK_FALSE(trace["tree"][3]["children"][0].contains("children"));

  const std::string dot = run_cli({"trace", "--depth", "2", "--without", "all", "--format", "dot"}).out;
  CHECK_THAT(dot, says("digraph search {"));
  CHECK(std::ranges::count(dot, '>') == 7 + 49);
  CHECK(run_cli({"trace", "--from", "-", "--format", "dot"},
                run_cli({"trace", "--depth", "2", "--without", "all"}).out)
            .out == dot);
  CHECK_THAT(run_cli({"trace", "--from", "-"}, "{").err, says("standard input, line 1"));
  CHECK_THAT(run_cli({"trace", "--from", "no such file"}).err, says("No such file"));
}

}  // namespace hopscope::test
