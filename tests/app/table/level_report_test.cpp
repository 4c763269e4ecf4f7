#include "app/table/level_report.hpp"

#include "app/table/table.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

// Resigns a game after doing something in it, and gives the report as it reads after a restart.
std::string report_on_resigning(World& world, const std::function<void(app::Table&)>& meanwhile) {
  {
    Session session(world);
    app::Table& table = session.app.table();
    table.start_from(History(Game::Checkers));
    table.play(move(table.history().position(), "11-15"));
    meanwhile(table);
    for (int i = 0; i < 2; ++i) table.resign(app::Seat::Near);
  }
  Session later(world);
  return app::level_report(later.app.table().game(), later.app.table().adaptive_level());
}

}  // namespace

TEST_CASE("each loss is said to lower the level, until there is none lower", "[table]") {
  World world;
  const auto nothing = [](app::Table& /*table*/) {};
  CHECK(report_on_resigning(world, nothing) == "You lost, so the computer goes down to level 2.");
  CHECK(report_on_resigning(world, nothing) == "You lost, so the computer goes down to level 1.");
  CHECK(report_on_resigning(world, nothing) == "The computer stays at level 1, which is its weakest.");
}

TEST_CASE("a game that leaves the level alone says why", "[table]") {
  World world;
  CHECK_THAT(report_on_resigning(world, &app::Table::note_help),
             says("stays at level 3, because you had help"));
  CHECK_THAT(report_on_resigning(world, [](app::Table& table) { table.start_from(history("B:W32:B1")); }),
             says("set-up position"));
  CHECK_THAT(report_on_resigning(world,
                                 [](app::Table& table) {
                                   table.sit(app::Seat::Far);
                                   table.hand_back(app::Seat::Far);
                                 }),
             says("changed seats"));
  CHECK(report_on_resigning(world, [](app::Table& table) { table.sit(app::Seat::Far); }).empty());
  CHECK_THAT(report_on_resigning(world, [](app::Table& table) { table.pin_level(8); }), says("pinned"));
}

TEST_CASE("a draw is said to leave the level alone", "[table]") {
  const app::TableGame drawn{.history = History(Game::Chesskers),
                             .players = {app::Player::Person, app::Player::Computer},
                             .declared = Outcome{Ending::Agreement}};
  CHECK(app::level_report(drawn, 5) == "A draw leaves the computer at level 5.");
}

TEST_CASE("wins are remembered across restarts, and the third is said to raise the level by two", "[table]") {
  World world;
  const auto report_on_winning = [&] {
    app::SavedTable saved = app::load_table(world.storage, Game::Checkers);
    saved.game = {.history = history("B:W14:B9"), .players = {app::Player::Person, app::Player::Computer}};
    app::save_table(world.storage, saved);
    Session session(world);
    app::Table& table = session.app.table();
    table.play(move(table.history().position(), "9x18"));
    return app::level_report(table.game(), table.adaptive_level());
  };
  CHECK_THAT(report_on_winning(), says("goes up to level 4."));
  CHECK_THAT(report_on_winning(), says("goes up to level 5."));
  CHECK(report_on_winning() == "You keep winning, so the computer goes up by two, to level 7.");
}

}  // namespace hopscope::test
