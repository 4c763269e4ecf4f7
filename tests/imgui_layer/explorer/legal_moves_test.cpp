// The Legal moves panel, through injected input.
#include "ai/basics/score.hpp"
#include "app/debugger/debugger.hpp"
#include "app/table/table.hpp"
#include "tests/app/support/riddle.hpp"
#include "tests/imgui_layer/explorer/exploring.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

void type_move(Exploring& at, std::string_view text) {
  at.window.click("Typed move");
  at.window.type(text);
  at.window.press(ui::Key::Enter);
}

void in_filter_form(Exploring& at, std::initializer_list<const char*> clicks) {
  at.window.click("Filter");
  for (const char* name : clicks) at.window.click(name);
  at.window.press(ui::Key::Escape);
}

}  // namespace

TEST_CASE("a listed move is previewed by pointing and played by a click", "[explorer]") {
  Exploring at{History(Game::Checkers)};
  CHECK(at.window.shows("Red has 7 moves"));
  at.window.hover(at.row("11-15"));
  CHECK(move_in(at.cursor().preview()) == "11-15");
  at.window.hover("More on 11-15");
  at.window.advance(1);
  CHECK(at.window.shows("steps from 11 to 15.\nQuiet plies stay at 0, new position."));
  at.window.click(at.row("11-15"));
  CHECK(at.moves() == "11-15");
  // The row that comes under the resting pointer does not hide the move just played.
  at.window.advance(1);
  CHECK(move_in(at.cursor().preview()) == "none");
  at.window.hover(at.row("21-17"));
  CHECK(move_in(at.cursor().preview()) == "21-17");
}

TEST_CASE("a move that could be played can be stepped through instead", "[explorer]") {
  Exploring at{History(Game::Checkers)};
  SECTION("by the button on its row") {
    at.window.hover(at.row("10-14"));
    at.window.click("Step through this move");
  }
  SECTION("by its dots") {
    at.window.click("More on 10-14");
    at.window.click("Step through");
  }
  SECTION("by a right click") {
    at.window.click(at.row("10-14"), ui::MouseButton::Right);
    at.window.click("Step through");
  }
  CHECK(move_in(at.cursor().selection()) == "10-14");
  CHECK(at.moves().empty());
}

TEST_CASE("on the computer's turn a click on a move steps through it", "[explorer]") {
  World world;
  Program program(world, {.position = History(Game::Checkers)});
  program.app.table().hold_computer(true);
  program.click_squares({"11", "15"});
  program.window.click("21-17");
  CHECK(move_in(program.app.board().cursor().selection()) == "21-17");
  CHECK(program.moves() == "11-15");
}

TEST_CASE("chains open on demand, and a row shows its gain and badges in either notation", "[explorer]") {
  Exploring at(history(war_path_fen));
  CHECK(at.window.shows("3 more"));
  CHECK_FALSE(at.lists("hxg2tf3|fxe4td5"));
  for (const char* start : {"hxg2tf3", "hxg2tf3|fxe4td5", "hxg2tf3|fxe4td5|dxc6tb7"})
    at.window.click(std::string("Open ") + start);
  CHECK(at.lists("hxg2tf3|fxe4td5|dxc6tb7|bxa8th1"));
  CHECK(at.window.shows("+4"));
  CHECK((ui::find_landmark("wrap") != nullptr || ui::find_landmark("W") != nullptr));
  in_filter_form(at, {"UCN: e4d5tc6"});
  at.window.click("Close h1g2tf3|f3e4td5");
  CHECK(at.lists("h1g2tf3|f3e4td5"));
  CHECK_FALSE(at.lists("h1g2tf3|f3e4td5|d5c6tb7"));
}

TEST_CASE("the buttons on a row that is pointed at cover nothing", "[explorer]") {
  Exploring at(history(Game::Chesskers, "e4 c5"));
  in_filter_form(at, {"Piece that moves", "Any knight"});
  at.window.click("Open Nxd2td3");
  at.window.hover(at.row("Nxd2td3"));
  const ui::Rect button = at.window.find("Step through this move").rect;
  for (const ui::Landmark& each : ui::landmarks()) {
    INFO(each.name);
    const bool is_on_a_row = each.rect.GetHeight() <= button.GetHeight();
    CHECK_FALSE((!each.control && is_on_a_row && each.rect.Overlaps(button)));
  }
}

TEST_CASE("moves are filtered by piece, kind and victim, and sorted by gain", "[explorer]") {
  Exploring at(history(Game::Chesskers, "e4 c5"));
  const std::string sicilian = "Nxd2td3|Nxc5tc6|Nxb8tb1";
  SECTION("by piece") {
    in_filter_form(at, {"Piece that moves", "Any queen"});
    CHECK(at.lists("Qh5"));
    CHECK_FALSE(at.lists("Nf3"));
    at.window.click("Show all");
    CHECK(at.lists("Nf3"));
  }
  SECTION("by kind") {
    in_filter_form(at, {"Wrap"});
    CHECK(at.lists(sicilian));
    CHECK_FALSE(at.lists("Nf3"));
    in_filter_form(at, {"Step"});
    CHECK(at.window.shows("No legal move passes the filter."));
  }
  SECTION("by a victim picked on the board") {
    at.window.click("Filter");
    at.window.click("Pick");
    at.click_squares({"b8"});
    CHECK(at.window.shows("1 matching move"));
    at.window.click(at.row(sicilian) - ImVec2{60, 0});
    CHECK(at.moves() == "e2e4 c7c5 b1d2td3|d3c5tc6|c6b8tb1");
    CHECK(at.window.shows("Black has"));
  }
  SECTION("by gain") {
    CHECK(at.row("Nc3").y < at.row("Nxd2td3").y);
    in_filter_form(at, {"Sort by gain"});
    CHECK(at.row("Nxd2td3").y < at.row("Nc3").y);
    CHECK(at.window.shows("up to +7"));
  }
}

TEST_CASE("the steps that a forced jump forbids are listed with the rule, and are refused", "[explorer]") {
  Exploring at(history("B:W14:B4,9"));
  CHECK(at.window.shows("Black has 1 move"));
  const Refusal forced = read_move(at.cursor().root().position(), "4-8").error().refusal.value();
  CHECK(at.window.shows(Wording(Game::Checkers, DiscColours::BlackAndWhite).refusal(forced)));
  at.window.click(at.row("4-8"));
  CHECK(at.moves().empty());
  CHECK(at.app.entry().refusal().value().reason == Reason::JumpIsForced);
}

TEST_CASE("a typed move is played, or its refusal is explained", "[explorer]") {
  Exploring at{History(Game::Chesskers)};
  SECTION("moves follow one another by keyboard alone") {
    at.window.press(ui::Key::Slash);
    at.window.type("e4");
    CHECK(move_in(at.cursor().preview()) == "e2e4");
    at.window.press(ui::Key::Enter);
    at.window.type("d7d5");
    at.window.press(ui::Key::Enter);
    CHECK(at.moves() == "e2e4 d7d5");
  }
  SECTION("an illegal or unreadable move") {
    const std::string text = GENERATE("a1a4", "%s##n");
    type_move(at, text);
    CHECK(at.window.shows(read_move(Position::start(Game::Chesskers), text).error().cause));
    CHECK(at.moves().empty());
  }
}

TEST_CASE("taking one's own king from the list asks first", "[explorer]") {
  Exploring at(history("7k/8/8/8/4K3/8/8/4R3 w"));
  at.window.click(at.row("Rxe4te5"));
  CHECK(at.window.shows("You will lose the game."));
  at.window.click("No, go back");
  CHECK(at.moves().empty());
  type_move(at, "Rxe4te5");
  at.window.click("Take my own king");
  CHECK(at.moves() == "e1e4te5");
  CHECK(at.window.shows("There is no legal move. White took their own king."));
}

TEST_CASE("while analysis is on, a row shows the engine's score", "[explorer]") {
  Exploring at{History(Game::Checkers)};
  at.app.preferences().set(app::Analysis::most_nodes, 2000);
  at.window.press(ui::Key::A);
  at.window.advance(1);
  const Position& start = at.cursor().root().position();
  const ai::ScoredLine* line = at.app.debugger().analysis().line_of(start.effect_of(move(start, "12-16")));
  REQUIRE(line != nullptr);
  const ui::Rect row = at.in_panel("Legal moves", "12-16").value().rect;
  const auto shows_score = [&](const ui::Landmark& mark) {
    return mark.name == ai::score_text(line->score) && row.Contains(mark.rect);
  };
  CHECK(std::ranges::any_of(ui::landmarks(), shows_score));
}

TEST_CASE("a closed branch shows the score of the best line that lies in it", "[explorer]") {
  Exploring at(history(Game::Chesskers, "e4 c5"));
  at.app.preferences().set(app::Analysis::most_nodes, 5000);
  at.window.press(ui::Key::A);
  at.window.advance(1);
  const ai::SearchResult* result = at.app.debugger().analysis().result();
  REQUIRE(result != nullptr);
  const ai::ScoredLine& best = result->lines.at(0);
  const std::string score = "→" + ai::score_text(best.score) + (best.incomplete ? "*" : "");
  CHECK(at.in_panel("Legal moves", "Nxd2td3").value().rect.Contains(at.window.find(score).rect));
}

TEST_CASE("any listed move can be put to the engine as a question", "[explorer]") {
  Exploring at{History(Game::Checkers)};
  SECTION("by the button on its row") {
    at.window.hover(at.row("12-16"));
    at.window.click("Ask why not this move");
  }
  SECTION("by a right click") {
    at.window.click(at.row("12-16"), ui::MouseButton::Right);
    at.window.click("Why not this move?");
  }
  at.window.advance(1);
  app::Debugger& debugger = at.app.debugger();
  CHECK(debugger.tab() == app::Debugger::Tab::WhyNot);
  REQUIRE(debugger.inquiry() != nullptr);
  CHECK(debugger.inquiry()->answer().value().line.moves.front() ==
        move(at.cursor().root().position(), "12-16"));
  CHECK(at.moves().empty());
}

TEST_CASE("a huge position is counted in the background, which can be stopped and resumed", "[explorer]") {
  Exploring at(history(huge_positions[0]), true);
  CHECK(at.window.shows("At least"));
  CHECK(at.window.shows("Counting"));
  at.window.click("Stop counting");
  at.finish_jobs();
  CHECK(at.window.shows("At least"));
  CHECK_FALSE(at.window.shows("Counting"));
  at.window.click("Count on");
  at.finish_jobs();
  CHECK(at.window.shows("White has 841,582 moves"));

  in_filter_form(at, {"Take a king"});
  at.finish_jobs();
  CHECK(at.window.shows("matching moves"));
  CHECK_FALSE(at.window.shows("At least"));
  CHECK(at.lists("Knight on g1"));
}

TEST_CASE("while an answer is awaited, no move and no threat is given away", "[explorer]") {
  Riddle riddle(history("B:W18:B10,14"));
  Exploring at(riddle.history());
  at.window.press(ui::Key::T);
  REQUIRE(at.window.shows("14x23"));
  REQUIRE(at.marks(app::Mark::Kind::Danger) != 0);
  at.app.entry().set_mode(riddle);
  at.window.settle();
  CHECK(at.window.shows("hidden until you have answered"));
  CHECK_FALSE(at.window.shows("14x23"));
  CHECK_FALSE(at.window.shows("Every jump"));
  CHECK(at.marks(app::Mark::Kind::Danger) == 0);
}

TEST_CASE("a fork that is pointed at and stepped through is a legal move when it is kept", "[explorer]") {
  World world;
  Program program(world, {.position = history("B:W6,14,15,24:B1"), .mode = app::ModeId::Study});
  program.window.hover("1x10");
  program.window.press(ui::Key::Comma);
  program.window.click("Keep");
  CHECK((program.moves() == "1x10x17" || program.moves() == "1x10x19x28"));
}

TEST_CASE("a new position is not hidden by the row that comes under a resting pointer", "[explorer]") {
  World world;
  Program program(world, {.position = history("B:W21,22:B5,6"), .mode = app::ModeId::Study});
  program.window.click("Tree");
  const ImVec2 first_row = program.window.find("Searched 5-9").rect.GetCenter();
  program.window.hover(first_row);
  const app::Cursor& cursor = program.app.board().cursor();
  REQUIRE(cursor.preview());
  ImGui::SetClipboardText("1. e4 c5");
  program.window.press(ui::Key::V, ui::with_ctrl);
  program.window.advance(0.5);
  CHECK_FALSE(cursor.preview());
  program.window.hover(first_row + ImVec2{20, 0});
  CHECK(cursor.preview());
}

}  // namespace hopscope::test
