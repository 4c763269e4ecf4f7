#include "ai/trace/trace_writer.hpp"

#include <sstream>

#include "ai/audit/audit.hpp"
#include "ai/trace/import.hpp"
#include "tests/ai/audit/toy_engine.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {

TEST_CASE("a written trace keeps to its cap, counts every node, and still has its last iteration",
          "[writer]") {
  const Game game = GENERATE(Game::Checkers, Game::Chesskers);
  const History start = game == Game::Checkers ? History(game) : history("7k/6p1/8/2p5/8/8/1P6/K7 w");
  const std::string whole = toy_trace(start, 5, {});
  const std::size_t cap = whole.size() / 4;
  const std::string capped = toy_trace(start, 5, {.most_bytes = cap});
  CHECK(capped.size() <= cap);

  const ai::Trace all = ai::read_trace(whole).value();
  const ai::Trace some = ai::read_trace(capped).value();
  CHECK(some.visited() == all.visited());
  CHECK(some.result().move == all.result().move);
  CHECK(some.children(*some.deciding_root()).size() == all.children(*all.deciding_root()).size());
  CHECK(ai::audit::examine(some).count(ai::audit::Grade::Fault) == 0);
}

TEST_CASE("a trace that is never finished leads to the node that was being searched", "[writer]") {
  std::ostringstream out;
  TraceWriter writer(out, {.engine = "A \"quoted\\\" name\n"});
  writer.enter("", 2, -50, 50);
  writer.enter("9-13", 1, -50, 50);
  writer.note("mine", "text");
  writer.note("again", true);
  writer.leave(3, "horizon");
  writer.enter("11-15", 1, -50, 3);
  writer.enter("22-18", 0, -3, 50);

  const bool crashes = GENERATE(true, false);
  if (!crashes) writer.finish();
  const ai::Trace trace = ai::read_trace(out.str()).value();
  CHECK(trace.engine().name == "A \"quoted\\\" name ");
  CHECK(trace.notes().flaws.size() == (crashes ? 1 : 0));
  CHECK(ai::audit::line_to(trace, trace.nodes().back().id) == std::vector<std::string>{"11-15", "22-18"});
  CHECK(trace.nodes().back().end == ai::NodeEnd::Interrupted);
  CHECK(trace.nodes().back().beta == 50);
  CHECK(trace.own_keys(2) == R"("mine": "text")");
  CHECK(trace.find(2)->again);
}

}  // namespace hopscope::test
