// A presentation, as a coach with a clicker gives it.
#include <algorithm>

#include "app/study/presentation.hpp"
#include "imgui_layer/theme/fonts.hpp"
#include "tests/app/study/studying.hpp"
#include "tests/imgui_layer/touch/handheld.hpp"

namespace hopscope::test {
namespace {

struct Lecture {
  explicit Lecture(const std::string& file, ImVec2 size = {1024, 768})
      : program(world, {.file = make_file(world, "talk.pdn", file)}, size) {
    window.advance(0.1);
    window.press(ui::Key::F11);
  }

  void click_on(int times = 1) {
    for (; times > 0; --times) window.press(ui::Key::PageDown);
    window.advance(1);
  }
  [[nodiscard]] std::ptrdiff_t arcs(app::Arc::Kind kind) const {
    return std::ranges::count(program.app.scene().arcs, kind, &app::Arc::kind);
  }

  World world;
  Program program;
  ui::Driver& window = program.window;
};

}  // namespace

TEST_CASE("F11 fills the screen with the board, and each way out gives it back", "[presenting]") {
  Lecture lecture("1. 11-15 *\n", {1920, 1080});
  ui::Driver& window = lecture.window;
  CHECK(window.device.full_screen);
  CHECK(window.find("board").rect.GetHeight() > 1050);
  CHECK(ui::font_height(ui::Font::Title) == 45);

  window.press(ui::Key::Period);
  CHECK_FALSE(window.shows("square 11"));
  lecture.click_on();
  CHECK(window.shows("square 11"));
  CHECK(lecture.program.moves().empty());

  window.press(ui::Key::Escape);
  CHECK_FALSE(window.device.full_screen);
  CHECK(ui::ui_scale() == 1);

  window.click("View");
  window.click("Present");
  REQUIRE_FALSE(window.shows("Moves panel"));
  window.device.full_screen = false;  // as a browser does on Escape
  window.frame();
  window.frame();
  CHECK(window.shows("Moves panel"));
}

TEST_CASE("one key goes through every page, variation and game", "[presenting]") {
  std::string essay;
  for (int line = 0; line < 20; ++line) essay += "Unmistakably\n\n";
  Lecture lecture("[Event \"One\"]\n1. 11-15 {" + essay + "Finally.} 22-18 (1... 23-19 {Quiet.}) *\n\n" +
                  "[Event \"Two\"]\n1. 9-14 *\n");
  lecture.click_on();
  CHECK(lecture.window.shows("More… 1 of 2"));
  CHECK_FALSE(lecture.window.shows("Finally."));
  lecture.click_on();
  CHECK(lecture.window.shows("Finally."));
  CHECK_FALSE(lecture.window.shows("22-18"));

  lecture.click_on();
  CHECK(lecture.window.find("1... 22-18").selected);
  CHECK(lecture.arcs(app::Arc::Kind::Advice) == 2);
  lecture.click_on();
  CHECK(lecture.program.moves() == "11-15 22-18");
  lecture.click_on();
  CHECK(lecture.window.find("1... 23-19").selected);
  lecture.click_on();
  CHECK(lecture.window.shows("Quiet."));
  lecture.click_on();
  CHECK(lecture.window.shows("Two"));
}

TEST_CASE("the next hop, the next move and the scores wait to be asked for", "[presenting]") {
  Lecture lecture("[FEN \"B:W14,23,29:B1,9\"]\n1. 9x18x27 {+1.16/8 0.022s Two. [%eval 2.5]} 29-25 1-0\n");
  lecture.window.press(ui::Key::H);
  lecture.click_on();
  CHECK(lecture.window.shows("hop 1"));
  CHECK(lecture.arcs(app::Arc::Kind::Ahead) == 0);
  CHECK_FALSE(lecture.window.shows("x27"));
  lecture.click_on();
  CHECK(lecture.window.shows("Two."));
  for (const char* secret : {"1.16", "eval", "29-25", "1–0", "wins"})
    CHECK_FALSE(lecture.window.shows(secret));
  CHECK(lecture.arcs(app::Arc::Kind::Advice) == 0);

  lecture.window.press(ui::Key::N);
  CHECK(lecture.window.shows("Next: 1... 29-25"));
  lecture.window.press(ui::Key::A);
  lecture.window.wait_until([&] { return static_cast<bool>(lecture.window.shows("Black wins")); });
  lecture.window.press(ui::Key::PageUp);
  CHECK(lecture.window.shows("hop 1"));
}

TEST_CASE("a pupil's move is tried, and the game changes only if it is kept", "[presenting]") {
  Lecture lecture("1. 11-15 22-18 *\n");
  const app::Study& study = lecture.program.app.study();
  lecture.program.click_squares({"9", "13", "22", "18"});
  CHECK(lecture.window.shows("What if 1... 22-18?"));
  lecture.window.click("square 15", ui::MouseButton::Right);
  CHECK(marked(lecture.program.app.scene(), app::Mark::Kind::Drawn) == bit(sq("15")));
  lecture.window.press(ui::Key::Left);
  CHECK(lecture.program.moves() == "9-13");
  lecture.window.press(ui::Key::Escape);
  CHECK(lecture.program.moves().empty());
  CHECK_FALSE(study.document().is_modified());

  lecture.program.click_squares({"9", "14"});
  lecture.window.click("Keep");
  CHECK(study.record().children(Record::root).size() == 2);
  CHECK(lecture.program.moves() == "9-14");
}

TEST_CASE("a finger presents, with the torus beside the board", "[presenting]") {
  Handheld handheld({.position = history(Game::Chesskers, "e4 c5"), .mode = app::ModeId::Study}, tablet);
  handheld.tap({"Menu", "View", "Present", "More for presenting", "Torus", "Go back"});
  CHECK(handheld.program.moves() == "e2e4");
  CHECK(handheld.window.shows("Jump path panel"));
  handheld.tap({"Stop presenting"});
  CHECK_FALSE(handheld.window.device.full_screen);
}

}  // namespace hopscope::test
