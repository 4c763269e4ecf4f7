// Small things that a learner could trip on.
#include "app/table/table.hpp"
#include "imgui_layer/theme/fonts.hpp"
#include "tests/imgui_layer/touch/handheld.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("a second press on the spot where Resign was resigns, at any size", "[stumbles]") {
  const ImVec2 size = GENERATE(ImVec2{1024, 640}, ImVec2{1600, 900}, phone);
  Handheld device({.position = history(GENERATE(Game::Checkers, Game::Chesskers), "")}, size);
  device.window.device.touch = size.x == phone.x;
  device.window.advance(0.1);
  device.window.settle();
  const ImVec2 spot = device.window.find("Resign").rect.GetCenter();
  device.window.click(spot);
  CHECK_FALSE(device.app.table().is_over());
  device.window.click(spot);
  CHECK(device.app.table().is_over());
}

TEST_CASE("a refusal and the offers of moves end with the game", "[stumbles]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 22-18")});
  program.app.preferences().set(app::settings::engine_terms, true);
  program.click_squares({"9"});
  REQUIRE(program.app.entry().refusal());
  REQUIRE(program.window.shows("Every jump"));
  for (const char* button : {"Resign", "Yes, resign"}) program.window.click(button);
  CHECK_FALSE(program.app.entry().refusal());
  CHECK(marked(program.app.scene(), app::Mark::Kind::Refused) == 0);
  CHECK_FALSE(program.window.shows("Every jump"));
  CHECK(program.window.shows("The game is over"));
}

TEST_CASE("Draw counters offers the moves that would draw, and none after the draw", "[stumbles]") {
  World world;
  Program program(world, {.position = history(Game::Chesskers, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")});
  CHECK(program.window.shows("These would draw the game"));
  program.window.click("After Ng8");
  REQUIRE(program.app.table().is_over());
  CHECK_FALSE(program.window.shows("These would"));
}

TEST_CASE("at no width does a line break inside a score, a hop, or a move and its number", "[stumbles]") {
  World world;
  const Program program(world);
  for (int width = 120; width < 400; ++width) {
    for (const std::string_view line : ui::wrap_lines(
             "The score is -0.35 after 1... 23-18, and then Nxd2td3|Nxc5tc6|Nxb8tb1|Nxa2ta3|Nxh7th6 wins.",
             static_cast<float>(width))) {
      if (line.ends_with('.') != line.ends_with("wins.") ||
          (line.find("Nx") != std::string_view::npos && !line.ends_with('|') && !line.ends_with("th6") &&
           !line.ends_with("wins.")))
        FAIL(line << " at " << width);
    }
  }
  CHECK(ui::wrap_lines("It is -0.35", ui::measure("It is -0.3").x) ==
        std::vector<std::string_view>{"It is", "-0.35"});
}

TEST_CASE("the keyboard's ring goes when the mouse moves", "[stumbles]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "")});
  program.window.press(ui::Key::Up);
  CHECK(program.window.shows("Keyboard ring"));
  program.window.hover("Game panel");
  CHECK_FALSE(program.window.shows("Keyboard ring"));
}

TEST_CASE("a branch can promote to any piece", "[stumbles]") {
  World world;
  Program program(world, {.position = history("7k/3p4/4P3/8/8/8/8/7K w", "e7"), .mode = app::ModeId::Study});
  program.window.press(ui::Key::Comma);
  program.window.click("Or take Black's pawn on d7, landing on c8");
  program.window.click("knight");
  const app::Cursor& cursor = program.app.board().cursor();
  CHECK(cursor.selected().after().at(sq("c8")) == Piece{Side::First, Kind::Knight});
  program.window.click("Leave this branch");
  CHECK(cursor.selected().line == cursor.root());
}

TEST_CASE("an engine's saved scores take no rows in Study, and a weak level's are left out", "[stumbles]") {
  World world;
  const std::string path = world.folder.path("match.pdn");
  REQUIRE(world.files.write(path,
                            "[WhiteSearch \"hopscope depth=1 noise=230\"]\n\n1. 11-15 {+0.16/8 0.022s} 22-18 "
                            "{+2.07/1 0.001s} 2. 15x22 {0.003s} 25x18 {+1.50/1 0.001s Even.} *"));
  Program program(world, {.file = path});
  program.window.settle();
  const auto row_of = [&](const char* move) {
    return program.window.control_in("Moves panel", move).value().rect;
  };
  CHECK(row_of("22-18").Min.y == row_of("11-15").Min.y);
  CHECK(row_of("25x18").Min.y == row_of("11-15").Max.y);
  CHECK(row_of("11-15").Contains(program.window.find("+0.16").rect));
  CHECK(program.window.find("Even.").rect.Min.y >= row_of("25x18").Max.y);
  CHECK_FALSE(program.window.shows("+2.07"));
}

}  // namespace hopscope::test
