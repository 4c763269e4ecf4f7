// What each mode puts on the screen, and the first start's question.
#include <filesystem>

#include "app/debugger/debugger.hpp"
#include "app/learn/learn.hpp"
#include "app/table/table.hpp"
#include "imgui_layer/manual/manual_pages.hpp"
#include "tests/imgui_layer/touch/handheld.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

constexpr std::string_view first_question = "Which game, and do you know it?";

// The computer has answered 11-15 at level 3.
void open_against_level_three(Program& program) {
  program.app.table().sit(app::Seat::Near);
  program.window.settle();
  program.click_squares({"11", "15"});
  program.window.advance(2);
  REQUIRE(program.app.table().history().plies() == 2);
}

void store_settings(World& world, const std::string& json) {
  std::filesystem::create_directories(world.folder.path("config"));
  REQUIRE(world.files.write(world.folder.path("config/settings.json"), json));
}

}  // namespace

TEST_CASE("Play speaks plainly until one switch asks for the engine's terms", "[screens]") {
  World world;
  {
    Program program(world);
    open_against_level_three(program);
    for (const char* plain :
         {"Black chose", "What it expects", "What it considered: 7 moves", "its choice", "Quiet turns",
          "errs on purpose: it misjudges each position by up to 0.6 of a man"})
      CHECK(program.window.shows(plain));
    for (const char* term : {"quiescence", "stand pat", "Nodes", "plies", "+0.", "-0."})
      CHECK_FALSE(program.window.shows(term));
    program.window.click("The engine's own terms");
    for (const char* term : {"Nodes", "Quiet plies", "one move ahead. Honest score for Black: "})
      CHECK(program.window.shows(term));
  }
  Program program(world);
  CHECK(program.window.shows("Nodes"));
}

TEST_CASE("the tree of the computer's last move is there again after a restart", "[screens]") {
  World world;
  ai::SearchResult before;
  {
    Program program(world);
    open_against_level_three(program);
    before = program.app.debugger().trace()->result();
  }
  Program program(world);
  program.window.settle();
  REQUIRE(program.app.debugger().shows_decision());
  CHECK(program.app.debugger().trace()->result() == before);
}

TEST_CASE("each mode remembers its own layout, and is reset alone", "[screens]") {
  World world;
  {
    Program program(world);
    program.window.click("Hide Legal moves");
    program.window.click("Study");
    CHECK(program.window.shows("Legal moves panel"));
    program.window.click("Hide Jump path");
  }
  Program program(world);
  CHECK_FALSE(program.window.shows("Jump path panel"));
  for (const char* item : {"View", "Panels", "Reset the layout"}) program.window.click(item);
  CHECK(program.window.shows("Jump path panel"));
  program.window.click("Play");
  CHECK_FALSE(program.window.shows("Legal moves panel"));
}

TEST_CASE("the one layout of earlier releases becomes that of each mode", "[screens]") {
  World world;
  store_settings(world, R"({"version": 1, "settings": {"layout.hidden.jump_path": true, "sound.muted": true,
      "layout.hidden.legal_moves": false, "layout.left_share": 0.2}})");
  Program program(world);
  CHECK(program.app.preferences().get(app::settings::muted));
  for (const auto& [mode, panel] : {std::pair{"Play", "Game panel"}, std::pair{"Study", "Moves panel"},
                                    std::pair{"Learn", "Contents panel"}}) {
    program.window.click(mode);
    CHECK_FALSE(program.window.shows("Jump path panel"));
    CHECK(program.window.find(panel).rect.GetWidth() == 316);
  }
  CHECK_FALSE(program.window.shows("Legal moves panel"));
}

TEST_CASE("Learn shows a panel only while its lesson is about it, and the task always", "[screens]") {
  World world;
  Program program(world, {.mode = app::ModeId::Learn}, {1024, 640});
  const app::Course& course = app::course_for(Game::Checkers);
  const auto about_draws = std::ranges::find_if(course.lessons, [](const app::Lesson& lesson) {
    return lesson.tasks.front().exhibit == app::Exhibit::DrawCounters;
  });
  program.app.learn().open_lesson(course, static_cast<std::size_t>(about_draws - course.lessons.begin()));
  program.window.settle();
  CHECK(program.window.shows("Draw counters panel"));

  program.app.learn().open_lesson(course, 0);
  program.window.settle();
  for (const char* panel : {"Draw counters", "Legal moves", "Jump path", "Search tree"})
    CHECK_FALSE(program.window.shows(panel));
  const std::string task = program.app.learn().practice().task_text();
  CHECK(program.window.find(task).rect.Min.x > program.window.find("board").rect.Max.x);
  program.window.click("Hide Task");
  CHECK(program.window.find(task).rect.Max.y < program.window.find("board").rect.Min.y);
}

TEST_CASE("Study opens on a quick analysis, with no search of its own, or on the tab chosen last",
          "[screens]") {
  World world;
  {
    Program program(world, {.mode = app::ModeId::Study});
    program.window.settle();
    CHECK(program.window.shows("The game is level."));
    CHECK(program.window.shows("Best play, with Red to move"));
    CHECK_FALSE(program.app.debugger().analysis().has_spoken());
    program.window.click("Tree");
  }
  Program program(world);
  CHECK(program.app.debugger().tab() == app::Debugger::Tab::Tree);
}

TEST_CASE("each seat shows the pieces that its opponent has lost", "[screens]") {
  Handheld device({.position = history(Game::Chesskers, "e4 c5 Nxd2td3|Nxc5tc6|Nxb8tb1")});
  const ui::Rect near_seat = device.window.find("near seat").rect;
  CHECK(near_seat.Contains(device.window.find("White has lost 1 pawn").rect));
  const ui::Rect far_seat = device.window.find("far seat").rect;
  CHECK(far_seat.Contains(device.window.find("Black has lost 1 pawn and 1 knight").rect));
}

TEST_CASE("one tap answers the first start's question, while the board plays on", "[screens]") {
  const bool knows_it = GENERATE(false, true);
  Handheld device({.may_welcome = true});
  device.window.advance(3);
  CHECK(device.window.shows(first_question));
  CHECK(device.app.table().history().plies() > 0);
  device.tap({knows_it ? "Play chesskers" : "Learn chesskers"});
  CHECK(device.app.mode() == (knows_it ? app::ModeId::Play : app::ModeId::Learn));
  CHECK(device.app.board().game() == Game::Chesskers);
  CHECK(device.app.entry().may_move());
  CHECK_FALSE(device.window.shows(first_question));
}

TEST_CASE("the question is not put twice, nor to somebody who has data or has asked for something",
          "[screens]") {
  World world;
  ui::Launch request{.may_welcome = true};
  SECTION("it was closed") {
    Program program(world, request);
    program.window.click("Just watch");
  }
  SECTION("the other game is stored") {
    app::Application earlier(world.services());
    earlier.choose_game(Game::Chesskers);
    earlier.table().sit(app::Seat::Near);
  }
  SECTION("a mode is named") { request.mode = app::ModeId::Play; }
  const Program program(world, request);
  CHECK_FALSE(program.window.shows(first_question));
}

TEST_CASE("Help opens the manual at the mode's page, as plain text with its links", "[screens]") {
  World world;
  Program program(world, {.mode = app::ModeId::Learn});
  for (const char* item : {"Help", "Manual"}) program.window.click(item);
  CHECK(program.window.shows("Choose Learn in the top bar, or run hopscope --mode learn."));
  for (const ui::ManualPage& page : ui::manual_pages()) {
    CAPTURE(page.file);
    CHECK(page.blocks.size() > 3);
    for (const ui::ManualBlock& block : page.blocks) {
      if (block.kind != ui::ManualBlock::Kind::Code && block.text.find("](") != std::string::npos)
        FAIL(block.text);
    }
  }
}

}  // namespace hopscope::test
