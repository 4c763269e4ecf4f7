#include "app/learn/learn.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

std::string said_after_typing(Program& program, std::string move) {
  program.window.device.announced.clear();
  program.window.push(ui::TypedMove{std::move(move)});
  program.window.advance(3);
  std::string said;
  for (const std::string& each : program.window.device.announced) said += each + '\n';
  return said;
}

}  // namespace

TEST_CASE("a game can be played by typing, and each move and refusal is said", "[screen-reader]") {
  World world;
  Program program(world);
  program.window.advance(5);
  CHECK(program.window.device.announced.empty());
  CHECK_FALSE(program.window.device.awake);
  CHECK_THAT(said_after_typing(program, "11-15"),
             says("Red's man steps from 11 to 15.") && says("Black's man"));
  for (int tries = 0; tries < 2; ++tries) CHECK_THAT(said_after_typing(program, "20-16"), says("20"));
  CHECK_THAT(said_after_typing(program, "hello"), says("not a checkers move"));
  CHECK(program.window.device.awake);
}

TEST_CASE("a lesson's task is said once", "[screen-reader]") {
  World world;
  Program program(world, {.mode = app::ModeId::Learn});
  program.window.advance(3);
  REQUIRE(program.window.device.announced.size() == 1);
  CHECK_THAT(program.window.device.announced.front(), says(program.app.learn().practice().task_text()));
}

}  // namespace hopscope::test
