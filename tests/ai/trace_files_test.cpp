#include <fstream>
#include <sstream>

#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"
#include "ai/trace/stepping.hpp"
#include "tests/ai/searching.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

// Keys in the order that a sorting JSON writer leaves them, and ids from 0.
constexpr std::string_view foreign_trace = R"({
  "engine": "Tiny", "game": "checkers", "moves": "11-15", "notes": {"anything": [[1], {"move": 2}]},
  "tree": {"children": [
      {"children": [{"id": 7, "move": "15x22", "score": -90}], "id": 0, "move": "22-18", "score": 90},
      {"move": "23-19", "score": -4.0, "size": 10},
      {"end": "table-hit", "move": "pass", "score": 1e9, "source": 7}],
    "depth": 2, "score": 4},
  "version": 1})";

std::string complaint_about(const std::string& json) {
  const auto trace = ai::read_trace(json);
  return trace ? "accepted" : trace.error().message();
}

std::string nested_trace(int plies) {
  std::string json = R"({"version": 1, "tree": {)";
  for (int ply = 0; ply < plies; ++ply)
    json += R"("children": [{"move": "pass")" + std::string(ply + 1 < plies ? "," : "");
  for (int ply = 0; ply < plies; ++ply) json += "}]";
  return json + "}}";
}

}  // namespace

TEST_CASE("a trace that is written and read again is the same, and can still be opened", "[trace files]") {
  for (const Game game : all_games) {
    const ai::SearchSettings settings{.nodes = 3000,
                                      .techniques = ai::Techniques::all().without(ai::Technique::Killers),
                                      .noise = 9,
                                      .seed = ~0ULL};
    const ai::Trace written = ai::trace_plies(random_history(game, 2, 4), settings, 1, 10'000).value();
    const std::string json = ai::trace_json(written);
    const ai::Trace read = ai::read_trace(json).value();
    CHECK(ai::trace_json(read) == json);
    CHECK(read.result().pv == written.result().pv);
    const ai::TraceNodeId deep = written.deciding_root()->id + 2;
    CHECK(read.opened(deep).value().find(deep)->score() == written.opened(deep).value().find(deep)->score());
  }
}

TEST_CASE("a released trace opens with all that it holds, and another search is not passed off as the rest",
          "[trace files]") {
  const std::string game = GENERATE("checkers", "chesskers");
  std::ostringstream json;
  json << std::ifstream(source_path("tests/data/released/" + game + "-trace.json")).rdbuf();
  const ai::Trace trace = ai::read_trace(json.str()).value();
  CHECK(trace.nodes().size() == (game == "checkers" ? 156 : 190));
  REQUIRE(trace.visited() > trace.nodes().size());
  CHECK_FALSE(trace.can_be_repeated());
  for (ai::TraceNodeId id = 1; id <= trace.visited(); ++id) {
    if (trace.find(id) == nullptr) CHECK_FALSE(trace.opened(id));
  }
}

TEST_CASE("another engine's trace needs little more than its moves", "[trace files]") {
  const ai::Trace trace = ai::read_trace(std::string(foreign_trace)).value();
  CHECK(trace.engine().name == "Tiny");
  CHECK(write_move(trace.history().position(), trace.result().move.value()) == "23-19");
  CHECK(trace.result().nodes == 14);
  const std::vector<const ai::TraceNode*> moves = trace.children(*trace.deciding_root());
  REQUIRE(moves.size() == 3);
  CHECK(trace.find(moves[2]->source)->score() == -90);
  CHECK_FALSE(trace.opened(moves[1]->id + 1));
  CHECK(ai::moment_after(trace, {moves[1]->id}, ai::StepKind::Into) == ai::Moment{moves[1]->id, true});
  CHECK(ai::run_to(trace, {}, ai::AtPosition{trace.position_at(*moves[1]).key()}) ==
        ai::Moment{moves[1]->id});
}

TEST_CASE("a trace that only claims to be this engine's is not extended", "[trace files]") {
  const std::string forged = R"({"version": 1, "engine": {"name": "Hopscope", "fingerprint": ")" +
                             ai::this_engine().fingerprint +
                             R"("}, "tree": {"children": [{"move": "9-13", "size": 50}]}})";
  CHECK_FALSE(ai::read_trace(forged).value().opened(3));
}

TEST_CASE("a malformed trace is refused with the place and the cause", "[trace files]") {
  CHECK_THAT(complaint_about(""), says("empty"));
  CHECK_THAT(complaint_about("[]"), says("one JSON object"));
  CHECK_THAT(complaint_about("{\"version\": 1,\n\"tree\": [}"),
             says("line 2, column 10: this is not valid JSON"));
  CHECK_THAT(complaint_about(R"({"version": 2, "tree": []})"), says("only version 1"));
  CHECK_THAT(complaint_about(R"({"tree": []})"), says(R"(no "version")"));
  CHECK_THAT(complaint_about(R"({"version": 1})"), says(R"(no "tree")"));
  CHECK_THAT(complaint_about(R"({"version": 1, "game": "go", "tree": []})"), says(R"("game": it should be)"));
  CHECK_THAT(complaint_about(R"({"version": 1, "fen": "B:W99:B1", "tree": []})"), says(R"("fen")"));
  CHECK_THAT(complaint_about(R"({"version": 1, "moves": ["9-13", "9-14"], "tree": []})"), says("ply 2"));

  const auto with_node = [](const std::string& node) {
    return complaint_about("{\"version\": 1, \"tree\": {\"children\": [\n" + node + "]}}");
  };
  CHECK_THAT(with_node(R"({"score": 1})"), says(R"(line 2, column 1: a node below a root needs a "move")"));
  CHECK_THAT(with_node(R"({"move": "9-13", "score": 0.5})"), says(R"("score": it should be a whole number)"));
  CHECK_THAT(with_node(R"({"move": "9-13", "size": 1, "children": [{"move": "22-18"}]})"),
             says(R"("size" is 1)"));
}

TEST_CASE("an imperfect trace opens as far as it goes, and says what is amiss", "[trace files]") {
  const ai::Trace trace = ai::read_trace(R"({"version": 1, "pv": ["9-13", "9-14"], "tree": {"children": [
      {"move": "9\"18", "children": [{"move": "22-18"}]},
      {"move": "9-13", "end": "bored", "alpha": 5, "beta": 5},
      {"move": "9-14", "children": [{"move": "22-18", "score": 12)")
                              .value();
  std::vector<ai::TraceFlaw::Kind> flaws;
  for (const ai::TraceFlaw& flaw : trace.notes().flaws) flaws.push_back(flaw.kind);
  using enum ai::TraceFlaw::Kind;
  CHECK(flaws == std::vector{Truncated, IllegalMove, UnknownEnd, IllegalResult});
  CHECK(trace.find(2)->refused);
  CHECK(trace.find(3) == nullptr);
  CHECK(trace.own_keys(4) == R"("end": "bored")");
  CHECK(trace.find(6)->unfinished);
  CHECK_FALSE(trace.find(6)->score());
  CHECK(ai::read_trace(ai::trace_json(trace)).value().notes().refused_moves.at(2) == "9\"18");
  CHECK_THAT(ai::trace_dot(trace, trace.find(1), 1), says(R"(label="9\"18 )"));
}

TEST_CASE("an author's own keys are kept as they were written", "[trace files]") {
  const ai::Trace trace = ai::read_trace(R"({"version": 1, "run" : {"seed": [1]}, "tree": {
      "hash": 18446744073709551615, "children": [{"move": "9-13", "ms":0.10}], "why": "a: b"}})")
                              .value();
  const ai::Trace again = ai::read_trace(ai::trace_json(trace)).value();
  CHECK(again.own_keys(ai::no_node) == R"("run": {"seed": [1]})");
  CHECK(again.own_keys(1) == R"("hash": 18446744073709551615, "why": "a: b")");
  CHECK(again.own_keys(2) == R"("ms": 0.10)");
}

TEST_CASE("a trace past a limit is refused by the name of the limit", "[trace files]") {
  CHECK(complaint_about(nested_trace(ai::deepest_trace)) == "accepted");
  CHECK_THAT(complaint_about(nested_trace(ai::deepest_trace + 1)), says("200 plies"));
  CHECK(ai::check_trace_size(ai::largest_trace_file));
  CHECK_THAT(ai::check_trace_size(ai::largest_trace_file + 1).error().cause, says("256 MiB"));
}

}  // namespace hopscope::test
