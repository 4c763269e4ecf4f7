// Making moves on the board, by pointer and by key.
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/loopback_speaker.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using ui::Key;
using MarkKind = app::Mark::Kind;

// A person to move in a position, against a computer that keeps still.
struct AtTheBoard : World, Program {
  explicit AtTheBoard(std::string_view fen, std::string_view moves = "")
      : Program(*this, {.position = history(fen, moves)}) {
    app.table().hold_computer(true);
  }

  [[nodiscard]] Bitboard marks(MarkKind kind) const { return marked(app.scene(), kind); }
  void press(std::initializer_list<Key> keys) {
    for (const Key key : keys) window.press(key);
  }
};

}  // namespace

TEST_CASE("a piece moves by two clicks or by a drag, and shows where it may go", "[board]") {
  AtTheBoard at(facts(Game::Checkers).start_fen);
  SECTION("clicks") {
    at.click_squares({"9", "11"});
    CHECK(at.marks(MarkKind::Step) == (bit(sq("15")) | bit(sq("16"))));
    at.click_squares({"15"});
  }
  SECTION("a drag") { at.drag("11", "15"); }
  CHECK(at.moves() == "11-15");
  at.window.advance(1);
  CHECK(at.marks(MarkKind::LastMove) == (bit(sq("11")) | bit(sq("15"))));
}

TEST_CASE("a second click puts a piece down, and a drag off the board moves nothing", "[board]") {
  AtTheBoard at(facts(Game::Checkers).start_fen);
  at.click_squares({"11", "11"});
  CHECK(at.marks(MarkKind::Lifted) == 0);
  at.window.drag("square 11", "near seat");
  CHECK(at.marks(MarkKind::Lifted) == bit(sq("11")));
  CHECK(at.moves().empty());
}

TEST_CASE("a forced jump is ringed before any click, and another piece flashes the rings and hears the rule",
          "[board]") {
  AtTheBoard at("B:W14,30:B4,9");
  CHECK(at.marks(MarkKind::Forced) == bit(sq("9")));
  at.click_squares({"4"});
  at.window.advance(0.1);
  CHECK(at.window.shows("A player who can jump must jump"));
  const app::Scene scene = at.app.scene();
  CHECK(std::ranges::find(scene.marks, MarkKind::Forced, &app::Mark::kind)->strength > 1.2F);
}

TEST_CASE("a chain is entered one hop at a time, can be abandoned, and passes the turn when complete",
          "[board]") {
  AtTheBoard at("B:W14,23,30:B9");
  at.click_squares({"9", "18"});
  CHECK(at.moves().empty());
  CHECK_FALSE(at.window.shows("Stop here"));
  at.click_squares({"18"});
  CHECK(at.window.shows("goes on while it has a jump"));
  at.window.press(Key::Escape);
  CHECK(at.marks(MarkKind::Lifted) == 0);
  at.drag("9", "18");
  at.drag("18", "27");
  CHECK(at.moves() == "9x18x27");
}

TEST_CASE("a chesskers chain stops by a button, a key or a click on the piece", "[board]") {
  AtTheBoard at(war_path_fen);
  at.click_squares({"h1", "f3", "d5"});
  SECTION("button") { at.window.click("Stop here"); }
  SECTION("key") { at.window.press(Key::S); }
  SECTION("click") { at.click_squares({"d5"}); }
  CHECK(at.moves() == "h1g2tf3|f3e4td5");
}

TEST_CASE("a piece can land on the square that it started from", "[board]") {
  SECTION("at the end of a chain") {
    AtTheBoard at(war_path_fen);
    at.click_squares({"h1", "f3", "d5", "b7", "h1"});
    CHECK(at.moves() == "h1g2tf3|f3e4td5|d5c6tb7|b7a8th1");
  }
  SECTION("in one hop") {
    AtTheBoard at("8/8/8/8/R6p/8/8/8 w");
    at.click_squares({"a4", "a4"});
    at.window.click("Take the pawn on h4");
    CHECK(at.moves() == "a4h4ta4");
  }
}

TEST_CASE("where two hops share a landing square, the victim is chosen on a card or on the board",
          "[board]") {
  AtTheBoard at("8/8/8/3p4/2b5/4N3/8/8 w");
  at.click_squares({"e3", "c5"});
  CHECK(at.moves().empty());
  SECTION("card") { at.window.click("Take the bishop on c4"); }
  SECTION("board") { at.click_squares({"c4"}); }
  CHECK(at.moves() == "e3c4tc5");
}

TEST_CASE("a square that a step and a hop both reach is asked about", "[board]") {
  AtTheBoard at("8/8/8/8/3R3p/8/8/8 w");
  at.click_squares({"d4", "a4"});
  at.window.click("Step there, taking nothing");
  CHECK(at.moves() == "d4a4");
}

TEST_CASE("dropping a piece on its victim makes the hop", "[board]") {
  AtTheBoard at(facts(Game::Chesskers).start_fen, "e4 d5");
  at.drag("e4", "d5");
  at.window.press(Key::S);
  CHECK(at.moves() == "e2e4 d7d5 e4d5tc6");
}

TEST_CASE("a promotion is picked by pointer or by key", "[board]") {
  AtTheBoard at("7k/3p4/2P5/8/8/8/8/4K3 w");
  at.click_squares({"c6", "e8"});
  SECTION("pointer") { at.window.click("Knight"); }
  SECTION("keys") { at.press({Key::Left, Key::Enter}); }
  CHECK(at.moves() == "c6d7te8n");
}

TEST_CASE("taking one's own piece is marked differently, and taking one's own king asks first", "[board]") {
  AtTheBoard at("7k/8/8/8/4K3/8/8/1n2R3 w");
  at.click_squares({"e1"});
  CHECK(at.marks(MarkKind::Victim) == bit(sq("b1")));
  CHECK(at.marks(MarkKind::OwnVictim) == bit(sq("e4")));
  at.click_squares({"e5"});
  CHECK(at.window.shows("Take your own king?"));
  at.window.press(Key::Enter);
  CHECK(at.moves().empty());
  at.click_squares({"e5"});
  at.window.click("Take my own king on e4");
  at.window.advance(1);
  CHECK(at.window.shows("White took their own king."));
}

TEST_CASE("a refused move is explained in words", "[board]") {
  AtTheBoard at("8/8/2p5/3p4/4P3/8/8/8 w");
  at.drag("e4", "d5");
  CHECK(at.window.shows("The landing square c6 is taken"));
}

TEST_CASE("a move can be made with the keys alone, whichever way up the board is, and no quick tap is lost",
          "[board]") {
  AtTheBoard at(facts(Game::Checkers).start_fen);
  const bool flipped = GENERATE(false, true);
  if (flipped) at.window.press(Key::F);
  for (const Key key : {flipped ? Key::Right : Key::Left, flipped ? Key::Right : Key::Left, Key::Enter,
                        flipped ? Key::Down : Key::Up, flipped ? Key::Left : Key::Right, Key::Space}) {
    at.window.push(ui::KeyPress{.key = key});
  }
  at.window.settle();
  CHECK(at.moves() == "11-15");
}

TEST_CASE("a new king's upper disc falls into place, unless motion is reduced", "[board]") {
  AtTheBoard at("B:W13:B26");
  const bool reduced = GENERATE(false, true);
  at.app.preferences().set(app::settings::reduced_motion, reduced);
  const auto crown_height = [&] {
    return std::ranges::max(at.app.scene().pieces, {}, &app::ScenePiece::crown_height).crown_height;
  };
  at.drag("26", "31");
  CHECK((crown_height() > 0) == !reduced);
  at.window.advance(1);
  CHECK(crown_height() == 0);
}

TEST_CASE("moves, hops, kinging, refusals and the end are heard, until the sound is muted",
          "[board][sound]") {
  using enum app::Sound;
  ui::LoopbackSpeaker speaker;
  World world;
  world.speaker = &speaker;
  Program program(world, {.position = history("B:W22,27:B1,9")});
  program.app.table().sit(app::Seat::Far);
  const auto heard_after = [&](std::initializer_list<std::string> squares) {
    program.click_squares(squares);
    program.window.advance(1);
    return speaker.hear();
  };
  CHECK(heard_after({"22"}) == std::vector{Refusal});
  CHECK(heard_after({"9", "14"}) == std::vector{Move});
  program.window.press(Key::M);
  CHECK(heard_after({"22", "18"}).empty());
  program.window.press(Key::M);
  CHECK(heard_after({"14", "23"}) == std::vector{Hop});
  CHECK(heard_after({"32"}) == std::vector{Hop, Kinging, GameEnd});
}

TEST_CASE("the reason that a piece may not move outlasts the click on where it was to go", "[board]") {
  World world;
  Program program(world, {.position = history("B:W14,29:B4,9")});
  program.click_squares({"4", "8"});
  CHECK(program.window.shows("A player who can jump must jump."));
}

}  // namespace hopscope::test
