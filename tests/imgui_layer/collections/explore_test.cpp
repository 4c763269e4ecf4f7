// Exploring collections, and finding a game in the list, as a person does.
#include "tests/app/study/studying.hpp"
#include "tests/imgui_layer/support/program.hpp"

namespace hopscope::test {
namespace {

constexpr const char* match_games =
    "[Event \"Lakeside 1955, game 1\"][Date \"1955.02.02\"][Black \"Zed\"] 11-15 23-19 8-11 22-17 4-8 "
    "1/2-1/2\n\n"
    "[Event \"Lakeside 1955, game 21\"][Black \"Abe\"] 11-15 22-18 15x22 0-1\n\n"
    "[Event \"Lakeside 1955, round 2, game 3\"][Black \"Max\"] 9-14 22-18 1-0\n\n"
    "[Event \"Lakeside 1955, game 2\"][Black \"Ida\"] 11-15 22-17 8-11 23-19 9-13 1-0\n";

}  // namespace

TEST_CASE("the open file is explored by move, material and pattern, and a game opens at the place",
          "[explore]") {
  World world;
  Program program(world, {.file = make_file(world, "match.pdn", match_games)});
  ui::Driver& window = program.window;
  const app::Document& document = program.app.study().document();
  CHECK(window.shows("4 games in match.pdn"));
  for (const std::string move : {"11-15", "23-19", "8-11", "22-17"}) window.click("played " + move);
  CHECK(window.shows("Ballot 11-15 23-19 8-11"));
  CHECK(window.shows("Laird and Lady"));
  window.click("found 2");
  CHECK(document.game() == 3);
  CHECK(program.moves() == "11-15 22-17 8-11 23-19");
  window.press(ui::Key::PageUp, ui::with_shift);
  CHECK(document.game() == 0);

  window.click("Pattern");
  program.click_squares({"17", "22"});
  CHECK(window.shows("2 games in match.pdn"));
  window.click("Material");
  window.click("Material to find");
  window.press(ui::Key::A, ui::with_ctrl);
  window.type("11M v 12M");
  CHECK(window.shows("No game in match.pdn has this material."));
  window.click("Either side");
  window.click("found 1");
  CHECK(program.moves() == "11-15 22-18 15x22");
  CHECK_FALSE(document.is_modified());
}

TEST_CASE("added files and my own games are explored together, and stay when one of them is opened",
          "[explore]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "9-14 22-18")});
  ui::Driver& window = program.window;
  program.click_squares({"5", "9"});
  program.app.open_in_study(Record(Position::start(Game::Checkers)));
  window.press(ui::Key::F, ui::with_ctrl_shift);
  CHECK(window.shows("1 game in My games"));

  window.click("Choose the games to explore");
  window.click("Add a file…");
  window.type(make_file(world, "match.pdn", match_games));
  window.press(ui::Key::Enter);
  window.click("Choose the games to explore");
  window.click("My games");
  window.click("played 9-14");
  CHECK(window.shows("2 games in match.pdn and My games"));
  window.click("found 1");
  CHECK(window.title() == "match.pdn – Hopscope");
  CHECK(program.moves() == "9-14");

  // An edit counts at once, and is asked about before another game takes its place.
  window.press(ui::Key::Delete);
  CHECK(window.shows("5 games in match.pdn and My games"));
  window.click("played 9-14");
  window.click("found 2");
  window.click("Discard");
  CHECK(program.app.study().record().tag("Black") == "You");
  CHECK(window.shows("2 games in match.pdn and My games"));
}

TEST_CASE("chesskers shows the measured theory", "[explore]") {
  World world;
  Program program(world, {.position = History(Game::Chesskers), .mode = app::ModeId::Study});
  program.window.click("Explore");
  program.window.click("measured a3");
  CHECK(program.window.shows("a3 ranks 1 of the 38 first moves"));
  CHECK(program.window.shows("Replies that lose by force"));
}

TEST_CASE("a search opens the game that it names, and the headings sort the list", "[study]") {
  World world;
  Program program(world, {.file = make_file(world, "match.pdn", match_games)});
  ui::Driver& window = program.window;
  const app::GameList& list = program.app.study().list();
  using Rows = std::vector<std::size_t>;
  window.click("Sort by Black");
  CHECK(list.rows() == Rows{1, 3, 2, 0});
  window.click("Sort by Black");
  CHECK(list.rows() == Rows{0, 2, 3, 1});

  // Enter comes before the search has finished.
  world.workers.hold();
  window.press(ui::Key::F, ui::with_ctrl);
  window.type("Lakeside 1955, game 2");
  window.press(ui::Key::Enter);
  world.workers.release();
  window.settle();
  CHECK(list.rows() == Rows{2, 3});
  CHECK(program.app.study().document().game() == 3);

  const std::vector<std::pair<std::string, Rows>> searches{
      {"game 1", {0}}, {"½-½", {0}}, {"1-0 ida", {3}}, {"1955.02", {0}}, {"side 195 abe", {1}}, {"#3", {2}}};
  for (const auto& [words, rows] : searches) {
    program.app.study().list().query = {.words = words};
    window.frame();
    window.frame();
    CAPTURE(words);
    CHECK(list.rows() == rows);
  }
}

}  // namespace hopscope::test
