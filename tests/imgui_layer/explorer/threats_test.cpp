// The threats overlay and the king marker, through injected input.
#include "app/explorer/threats.hpp"

#include <fmt/core.h>

#include "app/table/table.hpp"
#include "tests/imgui_layer/explorer/exploring.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

constexpr auto in_danger = app::Mark::Kind::Danger;

auto threat_arcs(const Program& program) {
  return std::ranges::count(program.app.scene().arcs, app::Arc::Kind::Threat, &app::Arc::kind);
}

}  // namespace

TEST_CASE("threats are switched on by a key, the menu or the panel", "[explorer]") {
  Exploring at(history("7k/8/8/4p3/3P4/8/3P4/K7 w"));
  CHECK(at.marks(in_danger) == 0);
  SECTION("key") { at.window.press(ui::Key::T); }
  SECTION("panel") { at.window.click("Show threats (T)"); }
  SECTION("menu") {
    at.window.click("View");
    at.window.click("Threats");
  }
  CHECK(at.marks(in_danger) == (bit(sq("d4")) | bit(sq("d2"))));
  CHECK(at.window.shows("2 threatened"));
}

TEST_CASE("a click on a threatened piece shows the shortest chain, and still lifts the piece", "[explorer]") {
  Exploring at(history("7k/8/8/4p3/3P4/8/3P4/K7 w"));
  at.window.press(ui::Key::T);
  at.click_squares({"d2"});
  CHECK(threat_arcs(at) == 2);
  CHECK(at.app.entry().hand().holds(sq("d2")));
  SECTION("it can be moved") {
    at.click_squares({"d3"});
    CHECK(at.moves() == "d2d3");
  }
  SECTION("it can be put down") { at.window.press(ui::Key::Escape); }
  SECTION("the chain can be stepped through") {
    at.window.click("Step through the threat");
    CHECK(move_in(at.cursor().selection()) == "e5d4tc3|c3d2te1q");
  }
  CHECK(threat_arcs(at) == 0);
}

TEST_CASE("while the computer thinks, the threats are still those to the person", "[explorer]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 23-18")});
  program.app.table().hold_computer(true);
  program.window.press(ui::Key::T);
  program.click_squares({"12", "16"});
  program.window.advance(1);
  CHECK(marked(program.app.scene(), in_danger) == bit(sq("15")));
}

TEST_CASE("the king marker shows either king that can be taken, and no other piece", "[explorer]") {
  Exploring at(history("8/r7/8/4k3/8/8/K6p/4R2b w"));
  at.window.click("View");
  at.window.click("Mark a chesskers king that can be taken");
  CHECK(at.marks(in_danger) == (bit(sq("a2")) | bit(sq("e5"))));
  at.click_squares({"e5"});
  CHECK(threat_arcs(at) == 1);
  CHECK_FALSE(at.app.entry().refusal());
}

TEST_CASE("chesskers in Play shows threats until the person chooses, and the game still counts",
          "[explorer]") {
  World world;
  const History attacked = history("7k/8/8/4p3/3P4/8/3P4/K7 w");
  {
    Program program(world, {.position = attacked});
    CHECK(marked(program.app.scene(), in_danger) == (bit(sq("d4")) | bit(sq("d2"))));
    CHECK_FALSE(program.app.threats().gives_help());
    program.window.press(ui::Key::T);
    CHECK(marked(program.app.scene(), in_danger) == 0);
  }
  const Program restarted(world, {.position = attacked});
  CHECK(marked(restarted.app.scene(), in_danger) == 0);
}

TEST_CASE("a click on a threatened piece that cannot move shows the threat, and no error", "[explorer]") {
  // The man on 1 must jump, so the one on 15 may not move.
  Exploring at(history("B:W6,18:B1,15,22"));
  at.window.press(ui::Key::T);
  at.click_squares({"15"});
  CHECK(threat_arcs(at) == 1);
  CHECK_FALSE(at.app.entry().refusal());
  CHECK(at.window.shows("Step through the threat"));
}

TEST_CASE("a look for threats that has not finished says so, and can be stopped and begun again",
          "[explorer]") {
  // It takes a long walk through the chains of the knight on g1 to be sure of what is safe here.
  Exploring at(history("1n2k2r/1p1n1p2/r1p4b/3p1b1p/2Q3K1/5N1R/1BP1P1P1/R4BNq b"), true);
  at.window.press(ui::Key::T);
  CHECK(at.window.shows("Looking for threats"));
  CHECK(at.marks(in_danger) != 0);
  at.window.click("Stop looking");
  at.finish_jobs();
  CHECK(at.window.shows(fmt::format("At least {} threatened", count(at.marks(in_danger)))));
  at.window.click("Look again");
  at.finish_jobs();
  CHECK(ui::find_landmark("9 threatened") != nullptr);
  CHECK_FALSE(at.window.shows("Looking for threats"));
}

}  // namespace hopscope::test
