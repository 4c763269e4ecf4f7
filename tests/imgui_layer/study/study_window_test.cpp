// Study as a person uses it, by mouse and keys.
#include "tests/app/study/studying.hpp"
#include "tests/imgui_layer/support/program.hpp"

namespace hopscope::test {

TEST_CASE("a game is branched, marked, commented on and saved in the window", "[study]") {
  World world;
  Program program(world, {.mode = app::ModeId::Study}, GENERATE(ImVec2{1600, 900}, ImVec2{1024, 640}));
  ui::Driver& window = program.window;
  program.click_squares({"11", "15", "22", "18"});
  window.press(ui::Key::Left);
  program.click_squares({"23", "19"});
  window.click("!?");
  window.click("Comment on this move");
  window.type("100%s ## {old} ");
  window.type("line");
  window.press(ui::Key::Escape);
  CHECK(window.shows("100%s ## {old} line"));
  window.press(ui::Key::Up, ui::with_ctrl);
  CHECK(window.title() == "Untitled (unsaved) – Hopscope");

  window.click(window.control_in("Moves panel", "22-18").value().rect.GetCenter(), ui::MouseButton::Right);
  window.click("Delete variation");
  CHECK(program.moves() == "11-15");
  window.press(ui::Key::Z, ui::with_ctrl);

  window.press(ui::Key::S, ui::with_ctrl);
  window.press(ui::Key::A, ui::with_ctrl);
  window.type(world.folder.path("mine"));
  window.press(ui::Key::Enter);
  CHECK_THAT(text_of_file(world, world.folder.path("mine.pdn")),
             says("1. 11-15 23-19!? {100%s ## {old&#125; line} (1... 22-18) *"));
  CHECK(window.title() == "mine.pdn – Hopscope");
}

TEST_CASE("a dropped collection is listed, searched and gone through, faults and all", "[study]") {
  World world;
  Program program(world);
  ui::Driver& window = program.window;
  window.drop(
      make_file(world, "club.pdn",
                "[Black \"Zoë\"][White \"Иван\"] 11-15 22-18 *\n[Event \"Problem 1\"][FEN \"W:W32:B1\"] *\n"
                "[Event \"Slip\"] 11-15 22-18 9-13 *\n[GameType \"20\"] 32-28 *"));
  CHECK(window.shows("Zoë – Иван"));
  CHECK(window.shows("Black · to move"));
  window.press(ui::Key::PageDown);
  CHECK(program.app.board().cursor().root().position().fen() == "W:W32:B1");
  window.press(ui::Key::PageDown);
  window.press(ui::Key::End);
  CHECK(window.shows("Line 3, ply 3: \"9-13\" is illegal"));
  CHECK(program.moves() == "11-15 22-18");
  window.press(ui::Key::PageDown);
  CHECK(window.shows("international draughts"));
  CHECK(program.app.scene().pieces.empty());

  window.press(ui::Key::F, ui::with_ctrl);
  window.type("problem");
  CHECK_FALSE(window.shows("game 1"));
  window.click("game 2");
  CHECK(window.shows("2 of 4"));
}

TEST_CASE("a position is set up, copied and pasted back", "[study]") {
  World world;
  Program program(world, {.mode = app::ModeId::Study});
  ui::Driver& window = program.window;
  window.press(ui::Key::E);
  window.click("Red's king");
  program.click_squares({"14"});
  CHECK(window.shows("a side has at most 12"));
  CHECK_FALSE(window.find("Study this position").enabled);
  window.click("Clear the board");
  program.click_squares({"14"});
  window.click("White's man");
  program.click_squares({"32"});
  window.click("Move");
  program.drag("32", "18");
  window.click("Study this position");
  window.press(ui::Key::C, ui::with_ctrl_shift);
  CHECK(window.clipboard() == "B:W18:BK14");

  program.click_squares({"14", "23"});
  window.press(ui::Key::V, ui::with_ctrl);
  window.click("Discard");
  CHECK(program.app.study().history() == history("B:W18:BK14"));
}

TEST_CASE("quitting asks about unsaved work, from any mode", "[study]") {
  World world;
  Program program(world, {.file = make_file(world, "club.pdn", "11-15 *")});
  ui::Driver& window = program.window;
  window.press(ui::Key::I);
  window.click("Event");
  window.type("Club night");
  window.click("Done");
  window.press(ui::Key::Digit1, ui::with_ctrl);
  window.request_close();
  window.press(ui::Key::Escape);
  CHECK_FALSE(window.closed());

  make_file(world, "club.pdn", "10-14 {theirs} *");
  window.request_close();
  window.click("Save");
  CHECK(window.shows("Another program has changed club.pdn"));
  CHECK_FALSE(window.closed());
  window.click("Save over it");
  CHECK(window.closed());
  CHECK_THAT(text_of_file(world, world.folder.path("club.pdn")), says("[Event \"Club night\"]"));
}

}  // namespace hopscope::test
