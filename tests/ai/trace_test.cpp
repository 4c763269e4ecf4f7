#include "ai/trace/trace.hpp"

#include <algorithm>

#include "ai/trace/difference.hpp"
#include "ai/trace/queries.hpp"
#include "ai/trace/stepping.hpp"
#include "ai/trace/wording.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

using ai::Moment;
using ai::StepKind;
using ai::Trace;
using ai::TraceNode;

Trace small_trace(ai::Techniques techniques = ai::Techniques::all()) {
  return ai::trace_search(history(Game::Checkers, "11-15 23-19"), {.depth = 6, .techniques = techniques});
}

}  // namespace

TEST_CASE("move, score and node count are equal with tracing on and off", "[trace]") {
  for (const Game game : all_games) {
    const History played = random_history(game, 5, 8);
    const ai::SearchSettings settings{.nodes = 30'000};
    const Trace trace = ai::trace_search(played, settings);
    CHECK(trace.result() == ai::search(played, settings));
    CHECK(trace.deciding_root()->score() == trace.result().score);
    CHECK(ai::best_line(trace, *trace.deciding_root()).front()->move ==
          played.position().effect_of(*trace.result().move));
  }
}

TEST_CASE("any node can be opened, and is the one that a full recording has", "[trace]") {
  const History game = history(Game::Checkers, "11-15");
  const ai::SearchSettings settings{.nodes = 60'000};
  const Trace whole = ai::trace_plies(game, settings, ai::deepest_ply, 100'000).value();
  Trace trace = ai::trace_search(game, settings);
  REQUIRE(whole.nodes().size() == trace.visited());
  REQUIRE(trace.nodes().size() < whole.nodes().size());

  for (const ai::TraceNodeId near : {25'000, 41'000, 59'000}) {
    ai::TraceNodeId id = near;
    while (trace.find(id) != nullptr) ++id;
    trace = trace.opened(id).value();
    const TraceNode& node = *trace.find(id);
    const TraceNode& expected = *whole.find(id);
    CHECK(trace.position_at(node).key() == whole.position_at(expected).key());
    CHECK(std::tuple(node.size, node.score(), node.window(), node.end, node.source) ==
          std::tuple(expected.size, expected.score(), expected.window(), expected.end, expected.source));
    CHECK(trace.children(node).size() == whole.children(expected).size());
  }
  CHECK_FALSE(trace.opened(trace.visited() + 1));
}

TEST_CASE("a table hit names the node that stored its entry", "[trace]") {
  const Trace trace = small_trace();
  int hits = 0;
  for (const TraceNode& node : trace.nodes()) {
    if (node.end != ai::NodeEnd::TableHit) continue;
    ++hits;
    const TraceNode& source = *trace.find(node.source);
    CHECK(source.end_id() <= node.id);
    CHECK(source.depth >= node.depth);
    CHECK(source.score() == node.score());
    CHECK(trace.position_at(source).key() == trace.position_at(node).key());
  }
  CHECK(hits > 0);
}

TEST_CASE("the moves searched and those never searched are the legal moves", "[trace]") {
  const Trace trace = small_trace();
  const TraceNode& cut = *std::ranges::find_if(
      trace.nodes(), [](const TraceNode& node) { return node.end == ai::NodeEnd::Cutoff && node.id > 20; });
  CHECK(trace.children(cut).size() + ai::unsearched_moves(trace, cut, 100).moves.size() ==
        legal_moves(trace.position_at(cut), 100).size());
  CHECK(ai::node_type(cut).word == "cut node");
  CHECK_THAT(ai::node_story(trace, cut), says("would avoid this position"));
  CHECK(ai::node_type(trace.nodes().back()).word == "leaf");
  CHECK(ai::iterations(trace).size() == 6);
}

TEST_CASE("stepping into visits every node in order, and stepping back undoes each step", "[stepping]") {
  const Trace trace = small_trace();
  ai::TraceNodeId entered = 1;
  Moment now;
  CHECK_FALSE(ai::moment_after(trace, now, StepKind::Back));
  while (const auto next = ai::moment_after(trace, now, StepKind::Into)) {
    if (!next->returning) REQUIRE(next->node == ++entered);
    REQUIRE(ai::moment_after(trace, *next, StepKind::Back) == now);
    now = *next;
  }
  CHECK(entered == trace.visited());

  const TraceNode& first = *trace.children(*trace.deciding_root()).front();
  CHECK(ai::moment_after(trace, {first.id}, StepKind::Over) == Moment{first.id, true});
  CHECK(ai::moment_after(trace, {first.id}, StepKind::Out) == Moment{first.parent, true});
}

TEST_CASE("alpha at each moment is the one that the search passed down", "[stepping]") {
  const Trace trace = small_trace(ai::Techniques::plain_alpha_beta().with(ai::Technique::Quiescence));
  for (const TraceNode& node : trace.nodes().first(400)) {
    const std::vector<ai::StackFrame> frames = ai::frames_at(trace, {node.id});
    if (frames.size() > 1) REQUIRE(frames[frames.size() - 2].window.for_opponent() == node.window());
  }
}

TEST_CASE("running stops at a position, a line, or a change of best move", "[stepping]") {
  const Trace trace = small_trace();
  const TraceNode& target = *ai::best_line(trace, *trace.deciding_root()).at(2);
  const PositionKey key = trace.position_at(target).key();
  const auto at_position = ai::run_to(trace, {}, ai::AtPosition{key});
  CHECK(trace.position_at(*trace.find(at_position.value().node)).key() == key);

  ai::AtLine line;
  for (const TraceNode* node : trace.path_to(target)) {
    if (!node->is_root()) line.moves.push_back(node->move);
  }
  CHECK(ai::run_to(trace, {target.id - 1}, line) == Moment{target.id});
  CHECK_FALSE(ai::run_to(trace, {trace.roots().back()->id, true}, line));

  const Moment first = ai::run_to(trace, {}, ai::AtNewBestMove{}).value();
  const Moment second = ai::run_to(trace, first, ai::AtNewBestMove{}).value();
  CHECK(trace.find(first.node)->move != trace.find(second.node)->move);
  CHECK(trace.find(second.node)->ply == 1);
}

TEST_CASE("two searches agree up to their first difference", "[experiment]") {
  const Trace with = small_trace();
  const Trace without = small_trace(ai::Techniques::all().without(ai::Technique::Reductions));
  const ai::Difference difference = ai::first_difference(with, without).value();
  CHECK(difference.kind == ai::Difference::Kind::OtherDepth);
  CHECK(difference.nodes[0] ==
        std::ranges::find_if(with.nodes(), [](const TraceNode& node) { return node.reduction > 0; })->id);
  CHECK_FALSE(ai::first_difference(with, small_trace()));
}

}  // namespace hopscope::test
