#include "app/debugger/debugger.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "ai/evaluation.hpp"
#include "ai/trace/export.hpp"
#include "ai/trace/wording.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using ui::Key;

// The program in Study, with the search tree enlarged.
struct Author : Program {
  Author(World& in, const History& game, ImVec2 size = {1600, 900})
      : Program(in, {.position = game, .mode = app::ModeId::Study}, size) {
    app.preferences().set(app::Analysis::most_nodes, 3000);
    window.click("Enlarge Search tree");
    window.click("Tree");
  }

  void search(std::string_view budget, std::string_view amount) {
    window.click("New search");
    window.click(budget);
    window.click("Size of the search");
    window.press(Key::A, ui::with_ctrl);
    window.type(amount);
    window.press(Key::Enter);
    window.settle();
  }

  void open(World& in, const std::string& json) {
    REQUIRE(in.files.write(in.folder.path("mine.json"), json));
    window.drop(in.folder.path("mine.json"));
    window.settle();
  }

  const ai::Trace& trace() { return *app.debugger().trace(); }
  const ai::TraceNode& selected() {
    const ai::TraceNode* node = app.debugger().inspection()->selected();
    REQUIRE(node != nullptr);
    return *node;
  }
  [[nodiscard]] PositionKey on_the_board() const { return app.board().cursor().selected().after().key(); }
};

History opening() { return history(Game::Checkers, "11-15 23-19"); }

}  // namespace

TEST_CASE("an engine author finds out why a move lost, and what the table changed", "[debugger]") {
  World world;
  Author author(world, opening());
  author.search("Nodes", "8,000");
  CHECK(author.trace().result().nodes == 8000);
  CHECK(author.trace().history() == opening());

  // Why not give a man away?
  author.window.click("Why not");
  author.window.click("Show it on the board");
  author.click_squares({"12", "16"});
  author.window.settle();
  CHECK(author.moves() == opening().written());
  CHECK(author.window.shows("Searched alone to depth"));
  CHECK(author.window.shows("Refutation"));
  author.window.click(author.window.control_in("Search tree panel", "19x12").value().rect.GetCenter());
  CHECK(author.on_the_board() == history(Game::Checkers, "11-15 23-19 12-16 19x12").position().key());

  // From that move in the tree, step on to the next table hit and follow it.
  author.window.click("See it in the tree");
  CHECK(author.selected().ply == 1);
  author.window.click("Root");
  while (author.selected().end != ai::NodeEnd::TableHit) author.window.press(Key::F7);
  const ai::TraceNode hit = author.selected();
  const PositionKey hit_position = author.on_the_board();
  author.window.click("Go to the node that stored it");
  CHECK(author.selected().id == hit.source);
  CHECK(author.on_the_board() == hit_position);

  author.window.click("Compare");
  author.window.click("Transposition table");
  author.window.settle();
  CHECK(author.window.shows("They first part at node"));
  const ai::TraceNodeId parting = author.app.debugger().comparison().pair()->difference->nodes[1];
  author.window.click("See it in the second");
  CHECK(author.selected().id == parting);
  CHECK_FALSE(author.trace().settings().techniques.has(ai::Technique::Table));
  CHECK(author.on_the_board() == author.trace().position_at(author.selected()).key());
  author.window.click("Back to the first search");
  CHECK(author.trace().settings().techniques.has(ai::Technique::Table));
}

TEST_CASE("in Play the tree is the search that chose the computer's move, and analysis waits to be asked",
          "[debugger]") {
  World world;
  Program program(world, {.position = History(Game::Checkers)});
  program.app.preferences().set(app::Analysis::most_nodes, 3000);
  program.window.click("The engine's own terms");
  program.click_squares({"11", "15"});
  program.window.advance(3);
  const History& game = program.app.board().cursor().root();
  REQUIRE(game.plies() == 2);
  CHECK(program.window.shows("Black chose 1... " + write_move(game.position(1), game.move(1))));
  CHECK(program.app.debugger().trace()->history() == game.first(1));
  CHECK(program.app.debugger().analysis().result() == nullptr);

  const auto advice = [&] {
    return std::ranges::count(program.app.scene().arcs, app::Arc::Kind::Advice, &app::Arc::kind);
  };
  program.window.press(Key::A);
  program.window.settle();
  CHECK(program.window.shows("Evaluation bar"));
  CHECK(advice() > 0);
  CHECK_FALSE(program.app.table().game().counts);

  program.window.press(Key::X);
  CHECK(program.window.shows("thinking is hidden"));
  CHECK(advice() == 0);
}

TEST_CASE("a move from the game's list is asked about in its own position", "[debugger]") {
  World world;
  Program program(world, {.position = opening(), .mode = app::ModeId::Study});
  program.app.board().cursor().select(app::LineLocation::at_end(opening().first(1)));
  program.window.click("Why not");
  program.window.click("Why not 11-15?");
  program.window.settle();
  CHECK(program.app.debugger().trace()->history().plies() == 0);
  CHECK(program.app.debugger().inquiry()->answer().value().move() == opening().move(0));
  CHECK(program.window.shows("The original search last looked at it"));
}

TEST_CASE("the tree works by keyboard, and the board and the other panels follow it", "[debugger]") {
  World world;
  Author author(world, opening());
  author.search("Depth", "3");
  author.window.press(Key::G);
  const ai::TraceNodeId first = author.selected().id;
  CHECK(first == author.trace().deciding_root()->id + 1);
  for (int i = 0; i < 2 && author.selected().ply == 1; ++i) author.window.press(Key::Right);
  CHECK(author.selected().parent == first);
  CHECK(author.app.board().cursor().described().plies() == opening().plies() + 2);
  CHECK(author.window.shows("depth left"));
  author.window.click("Root");
  CHECK(author.on_the_board() == opening().position().key());
  author.window.press(Key::Down);
  CHECK(author.selected().id == first);
  author.window.press(Key::Left);
  CHECK_FALSE(author.app.debugger().inspection()->outline().is_open(first));
  CHECK(author.moves() == opening().written());

  author.window.click("Depth 3");
  author.window.click(std::ranges::find_if(ui::landmarks(), [](const ui::Landmark& each) {
                        return each.name.starts_with("Depth 1 ");
                      })->rect.GetCenter());
  CHECK(author.app.debugger().inspection()->outline().root() == 1);
}

TEST_CASE("a part that was not recorded is searched again in the background", "[debugger]") {
  World world;
  Author author(world, opening());
  const auto nodes = author.trace().nodes();
  const ai::TraceNodeId closed = std::ranges::find_if(nodes, [&](const ai::TraceNode& node) {
                                   return node.end == ai::NodeEnd::Cutoff && node.depth > 0 &&
                                          author.trace().has_unrecorded_children(node);
                                 })->id;
  author.app.debugger().inspection()->go_to(closed);
  author.window.settle();
  world.workers.hold();
  author.window.press(Key::Right);
  CHECK(author.window.shows("searching again"));
  world.workers.release();
  author.window.settle();
  author.window.press(Key::Right);
  CHECK(author.selected().parent == closed);
  const auto& rows = author.app.debugger().inspection()->outline().rows(author.trace());
  CHECK(std::ranges::count(rows, closed, &app::OutlineRow::parent) >=
        std::ssize(author.trace().children(*author.trace().find(closed))));
}

TEST_CASE("stepping goes into, over, out and back, and runs to a line", "[debugger]") {
  World world;
  Author author(world, opening());
  author.search("Depth", "3");
  const ai::TraceNodeId root = author.trace().deciding_root()->id;
  const auto moment = [&] { return author.app.debugger().inspection()->moment().value(); };
  author.window.click("Step");
  author.window.click("Into");
  author.window.click("Into");
  CHECK(moment() == ai::Moment{root + 1});
  CHECK(author.window.shows("α -∞"));
  author.window.click("Over");
  CHECK(moment() == ai::Moment{root + 1, true});
  CHECK(author.window.shows("α " + ai::node_score_text(author.selected())));
  author.window.click("Step back");
  CHECK(author.selected().parent == root + 1);

  // The last node two plies down, whichever the search made that.
  const auto backwards = author.trace().nodes() | std::views::reverse;
  const ai::TraceNode& goal = *std::ranges::find(backwards, 2, &ai::TraceNode::ply);
  const auto title = [&](const ai::TraceNode& node) {
    return ai::node_title(author.trace(), node, Notation::Canonical);
  };
  const std::string line = title(*author.trace().find(goal.parent)) + " " + title(goal);
  author.window.click("Run to");
  author.window.click("Line or FEN");
  author.window.type(line.substr(0, line.size() - 1));
  author.window.click("Run there");
  CHECK(author.window.shows("ply 2"));
  author.window.click("Line or FEN");
  author.window.press(Key::End);
  author.window.type(line.substr(line.size() - 1));
  author.window.click("Run there");
  author.window.settle();
  CHECK(author.on_the_board() == history(Game::Checkers, "11-15 23-19 " + line).position().key());
  author.window.click("Out");
  CHECK(author.selected().ply == 1);
}

TEST_CASE("the chart selects and zooms, and the terms come with a heat map", "[debugger]") {
  World world;
  Author author(world, opening());
  author.window.click("Chart");
  app::Inspection& inspection = *author.app.debugger().inspection();
  const ui::Rect chart = author.window.find("Where the nodes went").rect;
  author.window.click(chart.Min + ImVec2{20, 40});
  REQUIRE(inspection.moment());
  author.window.click("Zoom to the selected node");
  CHECK(inspection.chart().front().node == author.selected().id);
  author.window.click("Zoom out");
  CHECK(inspection.chart().front().node == author.selected().parent);

  author.window.click("Terms");
  CHECK(author.window.shows("Back row"));
  CHECK(marked(author.app.scene(), app::Mark::Kind::Heat) ==
        author.app.board().cursor().described().position().occupied());
  author.window.click("Patterns alone");
  const ai::Evaluation evaluation =
      ai::explain_evaluation(author.app.board().cursor().described().position());
  for (const app::Mark& mark : author.app.scene().marks) {
    if (mark.kind == app::Mark::Kind::Heat)
      CHECK(mark.label == ai::score_text(evaluation.learned[index(mark.square)]));
  }
  author.window.click("Heat map");
  CHECK(marked(author.app.scene(), app::Mark::Kind::Heat) == 0);
}

TEST_CASE("a search is taken away as a command or a file, and a file is opened or refused", "[debugger]") {
  World world;
  Author author(world, opening());
  author.search("Depth", "3");
  author.window.click("Export, open or hide");
  author.window.click("Copy the command that repeats the search");
  CHECK(author.window.clipboard() == "hopscope-cli best --game checkers --moves '11-15 23-19' --depth 3");

  const std::string exported = ai::trace_json(author.trace());
  author.app.debugger().files().export_json(author.trace(), world.folder.path("own.json"));
  author.search("Depth", "1");
  author.window.drop(world.folder.path("own.json"));
  author.window.settle();
  CHECK(ai::trace_json(author.trace()) == exported);

  const auto drop = [&](const std::string& json) {
    REQUIRE(world.files.write(world.folder.path("other.json"), json));
    author.window.drop(world.folder.path("other.json"));
    author.window.settle();
  };
  drop(R"({"version": 1, "tree": {"children": [{"score": 1}]}})");
  CHECK(author.window.shows("other.json, line 1, column 38: a node below a root needs"));
  CHECK(ai::trace_json(author.trace()) == exported);

  drop(
      R"({"version": 1, "engine": "100%s##", "game": "chesskers", "tree": {"score": 3, "children": [{"move": "e4", "score": -3, "size": 9}]}})");
  CHECK(author.window.shows("100%s##: 1. e4"));
  author.window.click("Open below e4");
  CHECK(author.window.shows("not in this trace"));
  CHECK(author.moves() == opening().written());
}

TEST_CASE("at an odd ply the board names the side to move, and the terms are for the tree's side",
          "[debugger]") {
  World world;
  Program program(world, {.position = opening(), .mode = app::ModeId::Study});
  CHECK_FALSE(program.window.shows("For White"));
  const float first_strip = program.window.find("to move").rect.Min.y;
  program.window.press(Key::G);
  REQUIRE(program.app.debugger().inspection()->selected()->ply == 1);
  CHECK(program.window.find("to move").rect.Min.y < first_strip);
  program.window.click("Terms");
  CHECK(program.window.shows("For Red"));
}

TEST_CASE("the terms on the screen add up to the totals under them", "[debugger]") {
  World world;
  const History game = history(
      Game::Chesskers, "h4 c5 d3 Nf6 a3 c4 c3 Nxd7td6|Nxc4tb4|Nxd3td2|Nxb1tb8 Qxd8td1 Bd7 f3 Ng8 Kf2 f6");
  Author author(world, game);
  author.window.click("Terms");
  const auto figure_beside = [](std::string_view label, int column) {
    const auto drawn = ui::landmarks();
    const auto cell = std::ranges::find_if(
        drawn, [&](const ui::Landmark& each) { return !each.control && each.name == label; });
    REQUIRE(drawn.end() - cell > column);
    return std::lround(100 * std::stod(cell[column].name));
  };
  for (const int column : {1, 2, 3}) {
    long sum = 0;
    for (const ai::TermValue& term : ai::explain_evaluation(game.position()).terms)
      sum += figure_beside(term.name, column);
    CHECK(sum == figure_beside("For White", column));
  }
}

TEST_CASE("a finding leads to its node, and the rows above it are marked", "[debugger]") {
  World world;
  Author author(world, opening());
  author.open(world, R"({"version": 1, "run": 7, "tree": {"children": [{"move": "11-15", "children": [
      {"move": "22-18", "children": [{"move": "9-13", "hash": "%s##"}, {"move": "9-14"}]}]}]}})");
  CHECK(author.window.shows("Findings: 1 fault and 1 doubt"));
  CHECK(author.window.shows(R"(The file's own keys: "run": 7)"));
  author.window.click("Go to fault: A move that cannot be played");
  CHECK(author.selected().id == 4);
  CHECK(author.on_the_board() == history(Game::Checkers, "11-15 22-18").position().key());
  for (const char* sign :
       {R"(The move "9-13" is illegal)", "A fault at node 4", "A doubt at node 2", R"("hash": "%s##")"})
    CHECK(author.window.shows(sign));
  CHECK(author.window.shows("A fault below node 3"));
  author.window.click("Go to fault: A move that cannot be played");
  CHECK(author.selected().id == 5);
  for (const char* tab : {"Chart", "Step", "Why not", "Tree"}) author.window.click(tab);
  CHECK(author.window.shows("Searched 9-14"));
}

TEST_CASE("a trace follows its file, keeps the selection, and gives way only with a word", "[debugger]") {
  World world;
  Author author(world, opening());
  author.open(world, R"({"version": 1, "game": "chesskers", "tree": {"children": [{"move": "e4"}]}})");
  author.window.click("Searched e4");
  const auto rewrite = [&](const std::string& json) {
    REQUIRE(world.files.write(world.folder.path("mine.json"), json));
    author.window.advance(1.5);
    author.window.settle();
  };
  rewrite(R"({"version": 1, "game": "chesskers", "tree": {"children": [{"move": "d4"}, {"move": "e4"}]}})");
  CHECK(author.selected().id == 3);
  CHECK(author.window.shows("Reloaded mine.json"));
  rewrite("not JSON");
  CHECK(author.trace().nodes().size() == 3);

  author.window.press(Key::Escape);
  author.window.press(Key::Home);
  REQUIRE(author.app.board().cursor().root().plies() == 0);
  CHECK(author.app.debugger().file() != nullptr);
  CHECK_FALSE(author.trace().can_be_repeated());
  author.search("Depth", "1");
  CHECK(author.window.shows("no longer shows mine.json"));
  rewrite(R"({"version": 1, "tree": {}})");
  CHECK(author.trace().can_be_repeated());

  author.open(world, R"({"version": 1, "tree": {}})");
  author.window.click("Close the trace");
  CHECK(author.trace().can_be_repeated());
}

TEST_CASE("every tab can be used in the smallest window, on a position with countless chains", "[debugger]") {
  World world;
  Program program(world, {.position = history(huge_positions[2]), .mode = app::ModeId::Study}, {1024, 640});
  program.window.press(Key::G);
  CHECK(program.window.shows("*"));
  for (const auto& [tab, sign] : {std::pair{"Chart", "By depth"},
                                  {"Step", "Run to"},
                                  {"Why not", "This search chose"},
                                  {"Analysis", "Analyse"},
                                  {"Terms", "Material"},
                                  {"Compare", "Plain minimax"}}) {
    program.window.click("View of the search");
    program.window.click(tab);
    CHECK(program.window.shows(sign));
  }
}

}  // namespace hopscope::test
