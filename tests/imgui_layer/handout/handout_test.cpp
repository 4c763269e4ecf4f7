#include "app/links.hpp"
#include "app/study/study.hpp"
#include "rules/records/writer.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

void ask_for_handout(Program& program) {
  program.window.click("File");
  program.window.click("Print a handout…");
}

void retype(Program& program, const std::string& field, const std::string& content) {
  program.window.click(field);
  program.window.press(ui::Key::A, ui::with_ctrl);
  program.window.type(content);
}

std::string saved_handout(Program& program) {
  const std::string path = program.world.folder.path("evening.html");
  program.window.click("Save the page…");
  retype(program, "File name", path);
  program.window.press(ui::Key::Enter);
  return program.world.files.read(path, 1 << 20).value();
}

}  // namespace

TEST_CASE("a handout is six puzzles with their answers, unless more is asked for", "[handout]") {
  World world;
  Program program(world);
  ask_for_handout(program);
  retype(program, "Site address", "https://club.example/");
  const std::string page = saved_handout(program);
  CHECK(program.window.shows("has 6 problems"));
  CHECK(page.find("Solutions: Checkers puzzles") != std::string::npos);
  const std::string to_a_puzzle = "https://club.example/#v=1&amp;puzzle=";
  const std::size_t link = page.find(to_a_puzzle);
  REQUIRE(link != std::string::npos);

  // Its link names the sides as the paper does.
  std::string fragment = page.substr(link + to_a_puzzle.size());
  fragment.erase(fragment.find('"'));
  for (std::size_t at = fragment.find("&amp;"); at != std::string::npos; at = fragment.find("&amp;"))
    fragment.replace(at, 5, "&");
  REQUIRE(app::follow_link(program.app, app::read_link("puzzle=" + fragment).value()));
  CHECK(program.app.scene().colours == DiscColours::BlackAndWhite);
}

TEST_CASE("a move that is marked in Study has a diagram in print", "[handout]") {
  World world;
  Program program(world, {.position = history(Game::Chesskers, "e4 c5 Nf3"), .mode = app::ModeId::Study});
  program.window.press(ui::Key::Left);
  program.window.press(ui::Key::D);
  CHECK(program.window.shows("c5 [#]"));
  CHECK(write_game(program.app.study().record()).find("c5 $201") != std::string::npos);
  ask_for_handout(program);
  CHECK(saved_handout(program).find("After 1... c5") != std::string::npos);
  program.window.press(ui::Key::D);
  CHECK(!program.window.shows("[#]"));
}

TEST_CASE("the problems of an open file are chosen by number, and their links open in Learn", "[handout]") {
  World world;
  Program program(world, {.mode = app::ModeId::Study});
  program.app.study().paste(
      "[Event \"First\"] [FEN \"B:W21:B1\"] 1. 1-5 *\n\n[Event \"Second\"] [FEN \"B:W22:B2\"] 1. 2-6 *");
  program.window.settle();
  ask_for_handout(program);
  retype(program, "Game numbers", "3");
  CHECK(program.window.shows("There is no game 3: the file has 2."));
  retype(program, "Game numbers", "2");
  retype(program, "Site address", "https://club.example/");
  const std::string page = saved_handout(program);
  CHECK(page.find("1. 2-6") != std::string::npos);
  CHECK(page.find("1. 1-5") == std::string::npos);

  REQUIRE(page.find("#v=1&amp;solve=best&amp;fen=B:W22:B2&amp;mode=learn") != std::string::npos);
  CHECK(follow_link(program.app, app::read_link("v=1&solve=best&fen=B:W22:B2&mode=learn").value()));
  CHECK(program.app.mode() == app::ModeId::Learn);
}

}  // namespace hopscope::test
