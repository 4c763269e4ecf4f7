// Guess the move, through the window.
#include "app/coach/coach.hpp"
#include "app/study/study.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shot.hpp"

namespace hopscope::test {
namespace {

void start_guessing(Program& program, const std::string& side) {
  program.window.click("Game");
  program.window.click("Guess the moves");
  program.window.click("Guess " + side + "'s moves");
  program.window.advance(3);
}

void make_guess(Program& program, const std::string& from, const std::string& to) {
  program.click_squares({from, to});
  program.window.wait_until([&] { return !program.app.coach().guessing().is_weighing(); });
  program.window.advance(8);
}

}  // namespace

TEST_CASE("guesses are scored, forced moves are not, and the answer is nowhere on the screen", "[guessing]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 22-18 15x22 25x18 8-11 29-25 4-8"),
                          .mode = app::ModeId::Study});
  start_guessing(program, "Red");
  CHECK_FALSE(program.window.shows("11-15"));
  CHECK(program.app.scene().arcs.empty());
  make_guess(program, "11", "15");
  CHECK(program.moves() == "11-15 22-18 15x22 25x18");
  CHECK(program.window.shows("3 of 3 points"));
  CHECK_FALSE(program.window.shows("8-11"));

  make_guess(program, "12", "16");
  CHECK(program.window.shows("The game's move was 8-11, and 12-16 does as well: 2 points."));
  program.window.press(ui::Key::Escape);
  program.window.click("Skip");
  program.window.advance(3);
  CHECK(program.window.shows("5 of 9 points"));
  CHECK(program.window.shows("Of 3 moves: 1 as in the game, 1 as good, 0 worse and 1 skipped."));
  program.window.click("Done");
  CHECK(program.app.mode() == app::ModeId::Study);
  CHECK_FALSE(program.app.study().document().is_modified());
}

TEST_CASE("a guess that walks into a shot earns nothing, and the game goes on", "[guessing]") {
  World world;
  Program program(world, {.position = history(before_the_shot, "30-26 9-13"), .mode = app::ModeId::Study});
  start_guessing(program, "White");
  make_guess(program, "21", "17");
  CHECK(program.window.shows("The game's 30-26 is better than 21-17."));
  CHECK(program.window.shows("0 of 3 points"));
  CHECK(program.moves() == "30-26 9-13");
}

}  // namespace hopscope::test
