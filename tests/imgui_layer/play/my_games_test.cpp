#include "app/coach/coach.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("a game from two launches ago is in the list, to continue, review, export or delete", "[kept]") {
  World world;
  for (const History& game : {history(Game::Chesskers, "e4 c5"), history(Game::Chesskers, "d4 d5")})
    const Program earlier(world, {.position = game});
  Program program(world, {.position = history(Game::Checkers, "11-15 23-19")});
  ui::Driver& window = program.window;
  window.click("Game");
  window.click("My games…");
  CHECK(window.shows("3 games"));
  CHECK(window.shows("At the table"));
  window.click("played game 3");

  SECTION("resumed") {
    window.click("Continue");
    CHECK(program.moves() == "e2e4 c7c5");
    CHECK(program.app.table().may_move());
  }
  SECTION("resumed by the keys") {
    for (const ui::Key key : {ui::Key::Up, ui::Key::Enter}) window.press(key);
    CHECK(program.moves() == "d2d4 d7d5");
  }
  SECTION("studied") {
    window.click("Open in Study");
    CHECK(program.app.mode() == app::ModeId::Study);
    CHECK(program.moves() == "e2e4 c7c5");
  }
  SECTION("reviewed, for the person's side") {
    window.click("Review");
    REQUIRE(program.app.coach().review() != nullptr);
    CHECK(program.app.coach().review()->game().written() == "e2e4 c7c5");
    CHECK_FALSE(program.app.coach().review()->lists(Side::Second));
  }
  SECTION("exported with the others of its game") {
    for (const char* name : {"Export…", "All my chesskers games"}) window.click(name);
    window.press(ui::Key::A, ui::with_ctrl);
    window.type(world.folder.path("mine"));
    window.press(ui::Key::Enter);
    const std::string file = world.files.read(world.folder.path("mine.pgn"), 10'000).value();
    CHECK(file.find("e4") < file.find("d4"));
    CHECK_THAT(file, says("d5"));
    CHECK_THAT(file, says("[Date \"2"));
    CHECK(window.shows("Exported 2 games"));
  }
  SECTION("deleted, once that is confirmed") {
    for (const char* button : {"Delete…", "Keep it", "Delete…", "Delete", "Close"}) window.click(button);
    window.press(ui::Key::P, ui::with_ctrl);
    CHECK(window.shows("2 games"));
    CHECK_FALSE(window.shows("1. e4 c5"));
    CHECK(window.shows("1. d4 d5"));
  }
}

TEST_CASE("a finished game is listed with its result and level", "[kept]") {
  World world;
  Program program(world, {.position = History(Game::Checkers)});
  program.click_squares({"11", "15"});
  program.window.advance(3);
  for (const ui::Key key : {ui::Key::R, ui::Key::R}) program.window.press(key);
  program.window.press(ui::Key::N);
  program.window.press(ui::Key::P, ui::with_ctrl);
  CHECK(program.window.shows("Checkers · Hopscope, level 3"));
  CHECK(program.window.shows("You lost"));
}

}  // namespace hopscope::test
