// Drawing on the board, with the right button and with the pen.
#include "app/learn/learn.hpp"
#include "app/links.hpp"
#include "rules/records/drawings.hpp"
#include "tests/app/study/studying.hpp"
#include "tests/imgui_layer/touch/handheld.hpp"

namespace hopscope::test {
namespace {

void right_drag(ui::Driver& window, const std::string& from, ImVec2 squares_on, ui::Mods mods = {}) {
  const ui::Rect start = window.find("square " + from).rect;
  window.push(ui::MouseMove{start.GetCenter()});
  window.push(ui::ModsChange{mods});
  window.push(ui::ButtonChange{ui::MouseButton::Right, true});
  window.push(ui::MouseMove{start.GetCenter() + squares_on * start.GetWidth()});
  window.push(ui::ButtonChange{ui::MouseButton::Right, false});
  window.push(ui::ModsChange{});
  window.settle();
}

std::string drawn_on(app::Application& app) {
  return write_drawings(app.board().game(), app.pen().drawings());
}

}  // namespace

TEST_CASE("drawings belong to their move, are saved with it and are undone", "[drawings]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15"), .mode = app::ModeId::Study});
  app::Study& study = program.app.study();
  right_drag(program.window, "22", {1, 1});
  program.window.click("square 15", ui::MouseButton::Right, ui::with_shift);
  study.set_comment(&Annotation::after, "The usual reply.");
  program.window.settle();
  CHECK(tree_of(study) == "1. 11-15 {The usual reply.} {[%csl R15][%cal G2217]} *");
  CHECK_FALSE(program.window.shows("%cal"));
  CHECK(marked(program.app.scene(), app::Mark::Kind::Drawn) == bit(sq("15")));

  program.window.press(ui::Key::Left);
  CHECK(drawn_on(program.app).empty());
  program.window.press(ui::Key::Right);
  right_drag(program.window, "22", {1, 1});
  CHECK(drawn_on(program.app) == "[%csl R15]");
  program.window.press(ui::Key::Z, ui::with_ctrl);
  CHECK(drawn_on(program.app) == "[%csl R15][%cal G2217]");
}

TEST_CASE("in Play an arrow crosses the edge, goes into a link, and is rubbed out by a click", "[drawings]") {
  World world;
  Program program(world, {.position = history("7k/8/8/8/6Rp/8/8/K7 w")});
  right_drag(program.window, "g4", {2, 0}, {.alt = true});
  CHECK(drawn_on(program.app) == "[%cal Bg4a4][%wrap Sg4a4]");
  CHECK(program.app.scene().arcs.back().to == app::centre_of(sq("g4"), {2, 0}));
  const std::string link = app::write_link(app::link_to_view(program.app)).value();
  program.click_squares({"d4"});
  CHECK(drawn_on(program.app).empty());

  REQUIRE(app::follow_link(program.app, app::read_link(link).value()));
  program.window.settle();
  CHECK(drawn_on(program.app) == "[%cal Bg4a4][%wrap Sg4a4]");
}

TEST_CASE("on the torus a stroke may begin near the side of a wide square", "[drawings]") {
  World world;
  Program program(world, {.position = History(Game::Chesskers), .mode = app::ModeId::Study});
  for (const char* item : {"View", "Shape of the board", "Board as a torus"}) program.window.click(item);
  program.window.advance(2);
  const auto centre = [&](const char* name) { return program.window.find(name).rect.GetCenter(); };
  program.window.click(ImLerp(centre("square e2"), centre("square f2"), 0.4F), ui::MouseButton::Right);
  CHECK(drawn_on(program.app) == "[%csl Ge2]");
}

TEST_CASE("with the pen a finger draws, and moves nothing", "[drawings]") {
  Handheld handheld({.position = History(Game::Chesskers), .mode = app::ModeId::Study});
  handheld.tap({"Draw on the board", "Yellow", "square d5"});
  handheld.window.swipe("square e2", "square e4");
  CHECK(drawn_on(handheld.app) == "[%csl Yd5][%cal Ye2e4]");
  CHECK(handheld.program.moves().empty());
  handheld.tap({"Clear", "Done", "square e2", "square e4"});
  CHECK(tree_of(handheld.app.study()) == "1. e4 *");
}

TEST_CASE("a lesson's drawings are read, and a bad one is refused with its line", "[drawings]") {
  const std::string task = "hopscope lessons 1\nlesson: Look\ntask: See.\nposition: B:W21:B1\ndraw: ";
  const app::Course course = app::read_course(task + "[%cal G1-5] [%csl R21]").value();
  CHECK(write_drawings(Game::Checkers, course.lessons.front().tasks.front().drawings) ==
        "[%csl R21][%cal G0105]");
  CHECK(app::read_course(task + "[%csl R40]").error().place.starts_with("line 5"));
}

}  // namespace hopscope::test
