// Exact results as a person meets them: in Study, in a review, and as help in a game.
#include "app/debugger/debugger.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

// The second side wins in 10, and only 14-9 lets that go.
constexpr std::string_view cornered_king = "W:WK14,K19:BK5";

ui::Launch ending_in_study(std::string_view moves = "") {
  return {.position = history(cornered_king, moves), .mode = app::ModeId::Study};
}

void seat_person_in_ending(World& world) {
  app::SavedTable table{.game = {.history = history(cornered_king),
                                 .near_side = Side::Second,
                                 .players = {app::Player::Person, app::Player::Computer}}};
  app::save_table(world.storage, table);
}

}  // namespace

TEST_CASE("Study announces an ending's result, each move's, and the race", "[proved]") {
  World world;
  Program program(world, ending_in_study());
  program.window.advance(0.1);
  CHECK(program.window.shows("Proved: White wins in 10"));
  CHECK(program.window.shows("wins in 12"));
  CHECK(program.window.shows("White needs 18 quiet plies, and 80 are left."));

  program.window.press(ui::Key::A);
  CHECK(program.window.shows("14-10 wins in 10"));
  program.window.click("All 19 plies");
  CHECK(program.app.board().cursor().selected().line.outcome().value().winner == Side::Second);

  program.app.debugger().ask_why_not(history(cornered_king), move(position(cornered_king), "14-9"));
  program.window.advance(0.1);
  CHECK(program.window.shows("Proved: 14-9 throws away the win"));

  program.window.press(ui::Key::X);
  program.window.advance(0.1);
  CHECK_FALSE(program.window.shows("Proved"));
}

TEST_CASE("a review marks the move that threw the win away", "[proved]") {
  World world;
  Program program(world, ending_in_study("14-9"));
  program.window.click("Game");
  program.window.click("Review the game");
  program.window.advance(0.1);
  CHECK(program.window.shows("Proved: 14-9 throws away the win"));
  program.window.click("Better move");
  CHECK(program.window.shows("also keep the win."));
}

TEST_CASE("in a game, nothing is solved or shown until help is asked for", "[proved]") {
  World world;
  seat_person_in_ending(world);
  Program program(world);
  program.window.advance(0.1);
  CHECK(program.app.endings().state(position(cornered_king)) == app::EndingTables::State::Unsolved);
  REQUIRE(program.app.table().game().counts);

  const auto [key, words] = GENERATE(std::pair(ui::Key::A, "Proved: Black wins in 10"),
                                     std::pair(ui::Key::H, "With 14-10, Black wins in 10."));
  program.window.press(key);
  if (key == ui::Key::H) program.window.press(key);
  program.window.advance(0.1);
  CHECK(program.window.shows(words));
  CHECK_FALSE(program.app.table().game().counts);
}

TEST_CASE("a result that was seen in Study is no help to the game in Play", "[proved]") {
  World world;
  seat_person_in_ending(world);
  Program program(world, ending_in_study());
  program.window.press(ui::Key::A);
  program.window.click("Play");
  program.window.advance(0.1);
  CHECK_FALSE(program.window.shows("Proved"));
  CHECK(program.app.table().game().counts);
}

TEST_CASE("analysis of a larger position takes results from the tables, and goes deeper", "[proved]") {
  World world;
  Session session(world);
  session.app.preferences().set(app::Analysis::most_nodes, 1000);
  app::Analysis& analysis = session.app.debugger().analysis();
  const auto analyse = [&](const History& game) {
    session.app.open_in_study(Record(game));
    session.frame();
    analysis.turn(true);
    session.frame();
    REQUIRE(analysis.result() != nullptr);
  };

  analyse(History(Game::Checkers));
  const int depth = analysis.result()->depth;
  REQUIRE(analysis.can_go_deeper());
  analysis.go_deeper();
  session.frame();
  CHECK(analysis.result()->depth > depth);

  // The forced double jump leaves two kings against one, which no search of this size can win.
  analyse(history("W:WK29,K32:BK1,25,18"));
  CHECK(ai::is_win(analysis.result()->score));
}

}  // namespace hopscope::test
