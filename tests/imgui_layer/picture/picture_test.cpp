#include <algorithm>

#include "ai/trace/filter.hpp"
#include "ai/trace/import.hpp"
#include "ai/trace/wording.hpp"
#include "app/debugger/debugger.hpp"
#include "imgui_layer/picture/tree_export.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

// The textbook's figure: the second move is refuted by its first reply.
constexpr std::string_view textbook_json = R"({"version": 1, "engine": "A<B", "fen": "B:W29,30:B4,12", "tree":
  {"depth": 2, "score": 30, "end": "searched", "children": [
    {"move": "4-8", "depth": 1, "score": -30, "end": "searched", "children": [
      {"move": "29-25", "score": 30, "end": "horizon"},
      {"move": "30-25", "alpha": -30001, "beta": 30, "score": 120, "end": "horizon"},
      {"move": "30-26", "beta": 30, "score": 80, "end": "horizon"}]},
    {"move": "12-16", "depth": 1, "beta": -30, "score": -20, "end": "cutoff", "children": [
      {"move": "29-25", "alpha": 30, "score": 20, "end": "horizon"}]}]}})";

ai::Trace textbook_trace() { return ai::read_trace(std::string(textbook_json)).value(); }

std::vector<ai::TraceNodeId> nodes_passing(const ai::Trace& trace, std::string_view query) {
  return ai::filter_nodes(trace, ai::read_node_filter(query).value());
}

struct Lecturer : Program {
  explicit Lecturer(World& in, ImVec2 size = {1600, 900}) : Program(in, {.mode = app::ModeId::Study}, size) {
    REQUIRE(in.files.write(in.folder.path("book.json"), textbook_json));
    window.drop(in.folder.path("book.json"));
    window.settle();
  }
  void open_picture() {
    window.press(ui::Key::G, ui::with_shift);
    window.advance(0.2);
  }
  [[nodiscard]] std::string on_the_board() const { return app.board().cursor().selected().line.written(); }
};

}  // namespace

TEST_CASE("a cutoff is told with its numbers, in minimax's view and in negamax's", "[picture]") {
  const app::TreePicture picture(textbook_trace(), 1, 2, Notation::Canonical);
  const int step = picture.next_cutoff(-1).value();
  const int place = picture.step(step).place;
  const app::PictureWords minimax(picture, app::ScoreView::Minimax, Wording::for_files(Game::Checkers));
  const app::PictureWords negamax(picture, app::ScoreView::Negamax, Wording::for_files(Game::Checkers));
  CHECK(minimax.sentence(step) ==
        "Cutoff after 12-16: White's 29-25 gives +0.20 for Red, which is ≤ α = +0.30. Red already has that "
        "much "
        "with 4-8, so has no need to come here. 2 moves are pruned.");
  CHECK(negamax.sentence(step).find("gives -0.20 for White, which is ≥ β = -0.30") != std::string::npos);
  CHECK(minimax.value(place, step) == "≤ +0.20");
  CHECK(negamax.value(place, step) == "≥ -0.20");
  CHECK(minimax.window(place, step) == std::array<std::string, 2>{"α +0.30", "β +0.20"});
  CHECK(minimax.tally(step - 1) == "7 visited · 0 pruned");
  CHECK(minimax.tally(step) == "7 visited · 2 pruned");

  const std::string svg =
      ui::trees_svg(std::array{ui::TitledTree{"A<B", {picture, minimax, picture.last_step()}}}, "");
  CHECK(svg.find(">A&lt;B: 7 visited · 2 pruned<") != std::string::npos);
  CHECK(svg.find(">α +0.30<") != std::string::npos);
}

TEST_CASE("in a picture no nodes overlap, and what rises to each is what it returned", "[picture]") {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    const ai::Trace trace =
        ai::trace_search(History(game), {.depth = 3, .techniques = ai::Techniques::plain_alpha_beta()});
    const app::TreePicture picture(trace, trace.deciding_root()->id, 3, Notation::Canonical);
    CHECK(picture.step(picture.last_step()).tally.visited == trace.deciding_root()->size);
    CHECK(picture.step(picture.last_step()).tally.pruned > 0);
    CHECK(std::ranges::min(picture.nodes(), {}, &app::PictureNode::room).room > 0.99F);
    int wrong = 0;
    for (int place = 0; const app::PictureNode& node : picture.nodes()) {
      if (!node.is_pruned() && (picture.progress(place, node.returned).best != node.visit->score() ||
                                picture.place_of(node.visit->id) != place))
        ++wrong;
      ++place;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("nodes are found by move, end, score and number", "[picture]") {
  using Ids = std::vector<ai::TraceNodeId>;
  const ai::Trace trace = textbook_trace();
  CHECK(nodes_passing(trace, "29-25") == Ids{3, 7});
  CHECK(nodes_passing(trace, "cut") == Ids{6});
  CHECK(nodes_passing(trace, ">0.3") == Ids{4, 5});
  CHECK(nodes_passing(trace, "horizon <=.3 29-25 >0.2") == Ids{3});
  CHECK(nodes_passing(trace, "#5") == Ids{5});
  CHECK_FALSE(ai::read_node_filter(">much"));
  const ai::Trace chess =
      ai::trace_search(History(Game::Chesskers), {.depth = 1, .techniques = ai::Techniques::plain_minimax()});
  REQUIRE(nodes_passing(chess, "Nf3").size() == 1);
  CHECK(ai::node_title(chess, *chess.find(nodes_passing(chess, "Nf3").front()), Notation::Casual) == "Nf3");
}

TEST_CASE("a lecturer steps to a cutoff, looks at a pruned move, zooms and compares", "[picture]") {
  World world;
  Lecturer lecturer(world);
  lecturer.open_picture();
  CHECK(lecturer.window.shows("7 visited · 2 pruned"));
  lecturer.window.click("To the start of the search");
  CHECK(lecturer.window.shows("1 visited · 0 pruned"));
  CHECK_FALSE(lecturer.window.shows("node 4-8"));
  lecturer.window.click("Play the search");
  lecturer.window.advance(1.2);
  CHECK(lecturer.window.shows("node 4-8 29-25"));
  lecturer.window.click("Next cutoff");
  CHECK(lecturer.window.shows("which is ≤ α = +0.30"));
  lecturer.window.click("node 12-16 30-26");
  CHECK(lecturer.window.shows("30-26 was never searched"));
  CHECK(lecturer.on_the_board().ends_with("30-26"));

  lecturer.window.click("Compare");
  lecturer.window.click("With plain minimax");
  lecturer.window.advance(0.2);
  lecturer.window.click("The whole tree");
  CHECK(lecturer.window.shows("9 visited · 0 pruned"));
  CHECK_FALSE(lecturer.window.find("Fit").enabled);
  lecturer.window.wheel("tree", 3);
  CHECK(lecturer.window.find("Fit").enabled);
  lecturer.window.click("Fit");
  CHECK_FALSE(lecturer.window.find("Fit").enabled);
}

TEST_CASE("two fingers zoom the picture, and a drag moves it", "[picture]") {
  World world;
  Lecturer lecturer(world, {390, 844});
  lecturer.window.device.touch = true;
  lecturer.open_picture();
  const auto place_of = [&](const char* node) { return lecturer.window.find(node).rect.GetCenter(); };
  const auto spread = [&] { return place_of("node 4-8 30-26").x - place_of("node 4-8 30-25").x; };
  const float fitted = spread();
  lecturer.window.pinch("tree", 1.2F);
  CHECK(spread() == Approx(1.2 * fitted).epsilon(0.05));
  const float before = place_of("node 4-8 30-26").x;
  const ImVec2 middle = place_of("tree");
  lecturer.window.swipe(middle, middle + ImVec2{40, 0}, 0.1, 0.2);
  CHECK(place_of("node 4-8 30-26").x > before + 10);
}

TEST_CASE("a search that is kept stands beside the next, and Run to finds a finding", "[picture]") {
  World world;
  Lecturer author(world);
  for (const char* control :
       {"Enlarge Search tree", "Compare", "Compare with", "Keep this search, to compare with the next"})
    author.window.click(control);
  std::string faulty(textbook_json);
  faulty.replace(faulty.find("30-25"), 5, "30-21");
  REQUIRE(world.files.write(world.folder.path("faulty.json"), faulty));
  author.window.drop(world.folder.path("faulty.json"));
  author.window.advance(0.2);
  author.window.click("Compare");
  author.window.advance(0.2);
  CHECK(author.window.shows("They first part at node"));
  for (const char* control : {"Step", "Run to", "The next finding"}) author.window.click(control);
  author.window.advance(0.1);
  CHECK(author.window.shows("30-21"));
  CHECK(author.app.debugger().inspection()->moment());
}

TEST_CASE("two files part at their first difference, and Run to finds a cutoff", "[picture]") {
  World world;
  Lecturer author(world);
  std::string other(textbook_json);
  other.replace(other.find("120"), 3, "110");
  REQUIRE(world.files.write(world.folder.path("other.json"), other));
  author.window.click("Enlarge Search tree");
  author.app.debugger().comparison().open(world.folder.path("other.json"));
  author.window.click("Compare");
  author.window.advance(0.2);
  CHECK(author.window.shows("They first part at node 4. They give this node different scores."));
  CHECK(author.window.shows("Compared 12-16"));

  author.window.click("Step");
  author.window.click("Run to");
  author.window.click("The next cutoff");
  author.window.advance(0.1);
  CHECK(author.app.debugger().inspection()->moment() == ai::Moment{6, true});

  author.window.click("Tree");
  author.window.click("Search box");
  author.window.type("30-25");
  author.window.advance(0.1);
  author.window.click("Found node 4");
  CHECK(author.on_the_board().ends_with("30-25"));
}

}  // namespace hopscope::test
