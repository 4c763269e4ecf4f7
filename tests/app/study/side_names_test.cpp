// One name for each side: in Study, the file's.
#include "tests/app/study/studying.hpp"

namespace hopscope::test {
namespace {

std::string names_on_screen(app::Application& app) {
  const Wording words = app.preferences().wording(Game::Checkers);
  return std::string(words.side(Side::First)).append(" and ").append(words.side(Side::Second));
}

}  // namespace

TEST_CASE("the discs and words follow each game of a file, and Play keeps its own", "[study]") {
  World world;
  Studying at(world);
  at.open(make_file(world, "book.pdn",
                    "[FEN \"W:W32:B1\"] {White to move and draw.} *\n"
                    "[Event \"Open\"] 11-15 {Red's usual start.} *\n"));
  CHECK(names_on_screen(at.app) == "Black and White");
  CHECK(at.app.scene().colours == DiscColours::BlackAndWhite);
  at.study.set_comment(&Annotation::after, "Red");
  CHECK(names_on_screen(at.app) == "Black and White");
  at.study.show_game(1);
  CHECK(names_on_screen(at.app) == "Red and White");
  at.app.choose_mode(app::ModeId::Play);
  CHECK(names_on_screen(at.app) == "Red and Black");
}

TEST_CASE("no name changes sides when a played game is studied", "[study]") {
  World world;
  Studying at(world);
  CHECK(names_on_screen(at.app) == "Red and White");
  at.open(make_file(world, "mine.pdn",
                    "[Site \"Hopscope\"] [White \"Level 3\"] 11-15 *\n[White \"A\"] 9-14 *\n"));
  CHECK(names_on_screen(at.app) == "Red and White");
  at.study.show_game(1);
  CHECK(names_on_screen(at.app) == "Black and White");
}

TEST_CASE("a file's fault names the sides as the file does", "[study]") {
  const Reading reading = Collection::read("[FEN \"B:W22:B1\"] 1. 22-18 *").value().open(0);
  CHECK(reading.fault.value().message().ends_with("That is White's man on 22, and it is Black's turn."));
}

}  // namespace hopscope::test
