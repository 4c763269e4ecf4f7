#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("a game from two launches ago is in the list, to be resumed, studied or deleted", "[kept]") {
  World world;
  for (const History& game : {history(Game::Chesskers, "e4 c5"), history(Game::Chesskers, "d4 d5")})
    const Program earlier(world, {.position = game});
  Program program(world, {.position = history(Game::Checkers, "11-15 23-19")});
  ui::Driver& window = program.window;
  window.click("Game");
  window.click("Played games…");
  CHECK(window.shows("3 games"));
  CHECK(window.shows("At the table"));
  window.click("played game 3");

  SECTION("resumed") {
    window.click("Resume");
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
  SECTION("deleted, once that is confirmed") {
    for (const char* button : {"Delete…", "Keep it", "Delete…", "Delete", "Close"}) window.click(button);
    window.press(ui::Key::P, ui::with_ctrl);
    CHECK(window.shows("2 games"));
    CHECK_FALSE(window.shows("1. e4 c5"));
    CHECK(window.shows("1. d4 d5"));
  }
}

}  // namespace hopscope::test
