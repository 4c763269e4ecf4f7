// The arrangement of the window, and the settings for its look.
#include "imgui_layer/theme/theme.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using ui::Key;

ui::Launch sicilian() { return {.position = history(Game::Chesskers, "e4 c5")}; }

void choose_in_menus(Program& program, std::initializer_list<const char*> items) {
  for (const char* item : items) program.window.click(item);
}

}  // namespace

TEST_CASE("at every size the board is the largest thing, its squares suit a finger, and no panel covers it",
          "[layout]") {
  const ImVec2 size = GENERATE(ImVec2{1024, 640}, ImVec2{800, 1280}, ImVec2{1600, 900}, ImVec2{3840, 2160});
  World world;
  const Program program(world, sicilian(), size);
  const ui::Rect board = program.window.find("board").rect;
  CAPTURE(size.x, size.y);
  CHECK(board.GetWidth() == board.GetHeight());
  CHECK(program.window.find("square a1").rect.GetWidth() >= ui::size::finger);
  int panels = 0;
  for (const ui::Landmark& mark : ui::landmarks()) {
    if (!mark.name.ends_with(" panel")) continue;
    ++panels;
    CHECK_FALSE(mark.rect.Overlaps(board));
    CHECK(mark.rect.GetArea() < board.GetArea());
  }
  CHECK(panels >= 2);
}

TEST_CASE("panels resize and hide, are remembered, and come back from the menu", "[layout]") {
  World world;
  float width = 0;
  {
    Program program(world, sicilian());
    const float before = program.window.find("Game panel").rect.GetWidth();
    const ImVec2 edge = program.window.find("Left edge").rect.GetCenter();
    program.window.drag(edge, edge - ImVec2{60, 0});
    width = program.window.find("Game panel").rect.GetWidth();
    CHECK(width < before - 50);
    program.window.click("Hide Game");
  }
  Program program(world);
  CHECK_FALSE(program.window.shows("Game panel"));
  program.shell.reveal("game");
  program.window.settle();
  CHECK(program.window.find("Game panel").rect.GetWidth() == width);
  choose_in_menus(program, {"View", "Panels", "Reset the layout"});
  CHECK(program.window.find("Game panel").rect.GetWidth() > width);
}

TEST_CASE("a panel can be enlarged beside the board, until Escape", "[layout]") {
  World world;
  Program program(world, sicilian());
  program.window.click("Enlarge Game");
  CHECK(program.window.find("Game panel").rect.GetWidth() > 800);
  program.window.press(Key::Escape);
  CHECK(program.window.find("Game panel").rect.GetWidth() < 600);
}

TEST_CASE("a move of the game is previewed on hover and visited by a click", "[layout]") {
  World world;
  Program program(world, sicilian());
  const ImVec2 first_move = program.window.find("Game panel").rect.Min + ImVec2{80, 20};
  program.window.hover(first_move);
  CHECK(marked(program.app.scene(), app::Mark::Kind::LastMove) == (bit(sq("e2")) | bit(sq("e4"))));
  CHECK(program.window.shows(": 1. e4"));
  program.window.click(first_move);
  CHECK(program.app.board().cursor().described().written() == "e2e4");
  program.window.click("Back");
  CHECK(program.app.board().cursor().described().written() == "e2e4 c7c5");
}

TEST_CASE("the theme, the discs, the scale and the board's way up are chosen and remembered", "[layout]") {
  World world;
  {
    Program program(world);
    choose_in_menus(program, {"View", "Theme", "Light", "View", "Discs in Play and Learn", "Red and White"});
    program.window.press(Key::F);
    program.window.press(Key::Equals, ui::with_ctrl);
  }
  ui::set_appearance({});
  const Program program(world);
  CHECK(ui::current_shade() == ui::Shade::Light);
  CHECK(ui::ui_scale() > 1);
  CHECK(program.window.shows("White · Computer"));
  CHECK(program.window.find("square 4").rect.Min.y < program.window.find("square 29").rect.Min.y);
}

TEST_CASE("notices keep clear of the board's column, and news goes by itself", "[layout]") {
  World world;
  Program program(world, sicilian(), {1024, 640});
  program.app.notices().report("A problem that takes more than one line to describe.");
  program.app.notices().tell("Some news.");
  program.window.hover("board");
  CHECK(program.window.find("Dismiss").rect.Max.x < program.window.find("board").rect.Min.x);
  CHECK(program.window.shows("Some news."));
  program.window.advance(11);
  CHECK_FALSE(program.window.shows("Some news."));
  CHECK(program.window.shows("A problem"));
}

TEST_CASE("the menus work without a mouse", "[layout]") {
  World world;
  Program program(world, sicilian());
  program.window.press(Key::F10);
  CHECK(program.window.shows("Quit"));
  program.window.press(Key::F10);
  program.window.press(Key::Down);
  program.window.press(Key::Up);
  program.window.press(Key::Enter);
  CHECK(program.moves().empty());
}

TEST_CASE("the help overlay lists the keys", "[layout]") {
  World world;
  Program program(world, sicilian());
  program.window.press(Key::F1);
  for (const char* action : {"Move the ring", "Lift or place", "Cancel the move in hand", "Sit near, sit far",
                             "Mute or unmute", "Stop a chesskers chain"}) {
    CHECK(program.window.shows(action));
  }
  program.window.press(Key::Escape);
  CHECK_FALSE(program.window.shows("Lift or place"));
}

}  // namespace hopscope::test
