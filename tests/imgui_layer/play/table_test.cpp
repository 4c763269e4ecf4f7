// Sitting down, playing the computer, and ending a game.
#include "app/table/table.hpp"

#include <set>

#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using app::Seat;
using ui::Key;

void click_in_seat(Program& program, std::string_view seat, std::string_view name) {
  program.window.click(program.window.control_in(seat, name).value().rect.GetCenter());
}

void resign_by_keys(Program& program) {
  program.window.press(Key::R);
  program.window.press(Key::R);
}

// A game that counts toward the level, in which the person wins by 9x18.
void save_game_about_to_be_won(World& world) {
  app::SavedTable table{
      .game = {.history = history("B:W14:B9"), .players = {app::Player::Person, app::Player::Computer}}};
  app::save_table(world.storage, table);
}

}  // namespace

TEST_CASE("on first start the board plays itself in silence, and says how to join", "[table]") {
  World world;
  Program program(world);
  program.window.advance(4);
  CHECK(program.app.table().history().plies() >= 2);
  CHECK(program.app.table().history().plies() <= 4);
  CHECK(program.app.table().computer().decision());
  CHECK(world.ear.heard.empty());
  CHECK(program.window.shows("click it to play"));

  program.click_squares({"18"});
  program.window.advance(60);
  CHECK(program.moves().empty());
  CHECK(program.window.shows("Red · You"));
  CHECK(program.window.at_rest());
}

TEST_CASE("the board varies its first moves from game to game", "[table]") {
  World world;
  Session session(world);
  std::set<std::string> openings;
  for (int game = 0; game < 5; ++game) {
    session.app.table().watch_exhibition();
    session.advance(3.5);
    openings.insert(session.app.table().history().first(2).written());
  }
  CHECK(openings.size() >= 3);
}

TEST_CASE("a whole game against the computer comes to an end that is explained", "[table]") {
  World world;
  Program program(world, {.game = GENERATE(Game::Checkers, Game::Chesskers)});
  app::Table& table = program.app.table();
  table.sit(Seat::Near);
  Random random(5);
  while (!table.game().outcome()) {
    REQUIRE(program.app.entry().play(random_move(table.history().position(), random)));
    for (int wait = 0; wait < 100 && !table.may_move() && !table.game().outcome(); ++wait)
      program.app.update(program.app.clock().now() + 0.5);
  }
  program.window.advance(program.app.clock().now() + 20);
  program.window.settle();
  const Wording words(table.history().game());
  CHECK(program.window.shows(words.verdict(*table.game().outcome())));
  CHECK(program.window.shows(words.cause(*table.game().outcome())));
}

TEST_CASE("the computer's hops are shown one by one", "[table]") {
  World world;
  Program program(world, {.position = history("B:W27:B4,14,19")});
  program.drag("19", "23");
  std::vector<std::ptrdiff_t> ghosts_seen{0};
  for (int frame = 0; frame < 50; ++frame) {
    program.window.advance(0.05);
    const auto ghosts = std::ranges::count(program.app.scene().pieces, 0.0F, &app::ScenePiece::solidity);
    if (ghosts != ghosts_seen.back()) ghosts_seen.push_back(ghosts);
  }
  CHECK(program.moves() == "19-23 27x18x9");
  CHECK(ghosts_seen == std::vector<std::ptrdiff_t>{0, 1, 2});
}

TEST_CASE("a second player's panel turns to face them and still works, and a seat can be handed back",
          "[table]") {
  World world;
  Program program(world);
  program.window.press(Key::Digit1);
  const float middle = program.window.find("far seat").rect.GetCenter().x;
  CHECK(program.window.find("Black · Computer").rect.GetCenter().x < middle);
  program.window.click("Second player");
  CHECK(program.window.find("Black · Far player").rect.GetCenter().x > middle);

  program.click_squares({"11", "15"});
  program.window.advance(60);
  CHECK(program.moves() == "11-15");
  SECTION("resigning") {
    click_in_seat(program, "far seat", "Resign");
    CHECK_FALSE(program.app.table().game().outcome());
    program.window.click("Yes, resign");
    CHECK(program.window.shows("Black resigned."));
    CHECK(program.app.table().level() == ai::first_level);
  }
  SECTION("handing back") {
    click_in_seat(program, "far seat", "Hand this seat to the computer");
    program.window.advance(3);
    CHECK(program.app.table().history().plies() == 2);
  }
}

TEST_CASE("each game's table is there again after a restart", "[table]") {
  World world;
  {
    Program program(world);
    program.window.press(Key::Digit1);
    program.window.press(Key::Digit2);
    program.click_squares({"11", "15", "22", "18"});
    program.window.click("Chesskers");
    program.click_squares({"a4", "e2", "e4"});
  }
  Program program(world);
  CHECK(program.moves() == "e2e4");
  program.window.click("Checkers");
  CHECK(program.moves() == "11-15 22-18");
  CHECK(program.app.table().game().people() == 2);
}

TEST_CASE("a new game keeps the unfinished one to go back to", "[table]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 23-19")});
  program.window.press(Key::N);
  CHECK(program.moves().empty());
  program.window.click("Game");
  program.window.click("Back to the previous game");
  CHECK(program.moves() == "11-15 23-19");
}

TEST_CASE("a finished move is not taken back, but opens in Study while the game waits", "[table]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 23-19")});
  program.window.press(Key::Z, ui::with_ctrl);
  program.window.click("Open in Study");
  CHECK(program.app.mode() == app::ModeId::Study);
  CHECK(program.moves() == "11-15 23-19");
  program.click_squares({"8", "11"});
  program.window.press(Key::Digit1, ui::with_ctrl);
  CHECK(program.moves() == "11-15 23-19");
}

TEST_CASE("the seat of the person to move warns of a draw, naming the rule", "[table]") {
  World world;
  SECTION("repetition") {
    const Program program(world, {.position = history("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28")});
    CHECK(program.window.find("near seat").rect.Contains(program.window.find("Draw near: repetition").rect));
  }
  SECTION("quiet moves") {
    const Program program(world, {.position = history("4k3/8/8/8/8/8/8/4K3 w - - 94 80")});
    CHECK(program.window.find("near seat").rect.Contains(program.window.find("Draw in 3: quiet moves").rect));
    CHECK(program.window.shows("3 moves left"));
  }
}

TEST_CASE("the computer answers a draw offer from its evaluation", "[table]") {
  World world;
  const bool computer_leads = GENERATE(false, true);
  Program program(
      world, {.position = history(computer_leads ? "1n1qk3/8/8/8/8/8/8/4K3 w" : "4k3/8/8/8/8/8/8/1N1QK3 w")});
  program.window.click("Offer draw");
  program.window.advance(1);
  CHECK(program.window.shows(computer_leads ? "The computer declines" : "The players agreed to a draw."));
}

TEST_CASE("between two people a draw offer waits for its answer, and after a draw the sides swap",
          "[table]") {
  World world;
  Program program(world, {.game = Game::Chesskers});
  for (const Key key : {Key::Digit1, Key::Digit2, Key::D}) program.window.press(key);
  program.window.advance(60);
  program.window.click("Decline");
  CHECK_FALSE(program.app.table().game().outcome());
  click_in_seat(program, "far seat", "Offer draw");
  program.window.click("Accept");
  program.window.click("Rematch");
  CHECK(program.window.shows("Black · Near player"));
}

TEST_CASE("a win raises the level and the loser moves first; a loss lowers it; each game keeps its own",
          "[table]") {
  World world;
  save_game_about_to_be_won(world);
  {
    Program program(world);
    program.drag("9", "18");
    program.window.advance(1);
    CHECK(program.window.shows("You won with no help, so the computer goes up to level 4."));
    program.window.click("Rematch");
    CHECK(program.window.shows("Red · Computer"));
    program.window.click("Chesskers");
    program.window.press(Key::Digit1);
    resign_by_keys(program);
    program.window.press(Key::Enter);
    CHECK(program.window.shows("White · You"));
  }
  Program program(world);
  CHECK(program.window.shows("Level 2"));
  program.window.click("Checkers");
  CHECK(program.window.shows("Level 4"));
}

TEST_CASE("a pinned level, help, or a change of seats keeps a result from moving the level", "[table]") {
  World world;
  Program program(world);
  app::Table& table = program.app.table();
  program.window.press(Key::Digit1);
  program.drag("11", "15");
  SECTION("pinned") {
    program.window.click("Level 3");
    program.window.click("Pin at level 2");
    CHECK(table.level() == 2);
  }
  SECTION("helped") { table.note_help(); }
  SECTION("seats") {
    program.window.press(Key::Digit2);
    program.window.press(Key::Digit2, ui::with_shift);
  }
  resign_by_keys(program);
  CHECK(table.game().outcome());
  CHECK(table.adaptive_level() == ai::first_level);
}

TEST_CASE("a search that a new game overtakes never moves", "[table]") {
  World world;
  Program program(world);
  program.window.press(Key::Digit1);
  world.workers.hold();
  program.drag("11", "15");
  program.window.advance(2);
  CHECK(program.window.shows("Thinking"));
  program.window.press(Key::N);
  world.workers.release();
  program.window.advance(2);
  CHECK(program.moves().empty());
}

TEST_CASE("a game that is opened in Study keeps its result and the level that played it", "[table]") {
  World world;
  Program program(world, {.position = History(Game::Checkers)});
  program.click_squares({"11", "15"});
  program.window.press(ui::Key::R);
  program.window.press(ui::Key::R);
  program.window.advance(1);
  REQUIRE(program.app.table().level() == 2);
  program.window.click("Open in Study");
  CHECK(program.window.shows("Hopscope, level 3"));
  CHECK(program.window.shows("0–1"));
}

}  // namespace hopscope::test
