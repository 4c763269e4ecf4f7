// Help stops a game counting toward the level, with no window involved.
#include "app/coach/coach.hpp"
#include "app/debugger/debugger.hpp"
#include "app/table/table.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("advice on the position in Play stops the game counting", "[table]") {
  World world;
  Session session(world);
  app::Application& app = session.app;
  const History start(Game::Checkers);
  app.play_from(start);
  session.frame();
  REQUIRE(app.table().game().counts);

  SECTION("a hint") { app.coach().hint().ask(); }
  SECTION("analysis") {
    app.preferences().set(app::Analysis::most_nodes, 1000);
    app.debugger().analysis().turn(true);
  }
  SECTION("a search") { app.debugger().show_search(start, {.nodes = 100}); }
  SECTION("a question, even before its answer") {
    world.workers.hold();
    app.debugger().ask_why_not(start, history(Game::Checkers, "11-15").move(0));
  }
  session.frame();
  CHECK_FALSE(app.table().game().counts);
}

TEST_CASE("a search in Study leaves the game in Play counting", "[table]") {
  World world;
  Session session(world);
  session.app.play_from(History(Game::Checkers));
  session.app.choose_mode(app::ModeId::Study);
  session.frame();
  REQUIRE(session.app.debugger().trace() != nullptr);
  session.app.choose_mode(app::ModeId::Play);
  session.frame();
  CHECK(session.app.table().game().counts);
}

}  // namespace hopscope::test
