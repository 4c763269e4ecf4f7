#include "app/stepper/stepper.hpp"

#include "app/stepper/jump_path_settings.hpp"
#include "app/table/table.hpp"
#include "tests/app/support/riddle.hpp"
#include "tests/app/support/world.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

constexpr std::string_view zigzag_fen = "2p5/8/2p5/8/2p1p3/3P4/8/8 w";
constexpr std::string_view zigzag_move = "d3c4tb5|b5c6td7|d7c8tb1";

struct Stepping {
  explicit Stepping(const History& game) {
    session.app.table().hold_computer(true);
    session.app.table().start_from(game);
    session.advance(3);
    world.ear.heard.clear();
  }

  [[nodiscard]] std::pair<int, int> place() const { return {cursor.shown().ply, cursor.shown().hop}; }
  [[nodiscard]] std::string line() const { return cursor.shown().line.written(); }
  [[nodiscard]] std::vector<app::Arc> arcs(app::Arc::Kind kind) const {
    std::vector<app::Arc> found = session.app.scene().arcs;
    std::erase_if(found, [&](const app::Arc& arc) { return arc.kind != kind; });
    return found;
  }

  World world;
  Session session{world};
  app::Stepper& stepper = session.app.stepper();
  app::Cursor& cursor = session.app.board().cursor();
};

}  // namespace

TEST_CASE("stepping back shows the board mid-chain and leaves the game as it is", "[stepper]") {
  Stepping at(history(zigzag_fen, zigzag_move));
  at.stepper.back();
  at.stepper.back();
  const app::Scene scene = at.session.app.scene();
  const auto solidity_on = [&](std::string_view square) {
    const auto piece = std::ranges::find(scene.pieces, app::centre_of(sq(square)), &app::ScenePiece::at);
    return piece == scene.pieces.end() ? -1 : piece->solidity;
  };
  CHECK(solidity_on("b5") == 1);
  CHECK(solidity_on("c4") == 0);
  CHECK(solidity_on("c6") == 1);
  CHECK(solidity_on("b1") == -1);
  CHECK(at.cursor.root().written() == zigzag_move);
}

TEST_CASE("forward retraces every place that back went through, across the moves of a game", "[stepper]") {
  for (const Game game : all_games) {
    Random random(7);
    History line(game);
    while (line.plies() < 24 && !line.outcome()) line.play(random_move(line.position(), random));
    Stepping at(line);
    std::vector<std::pair<int, int>> places;
    for (; at.stepper.can_go_back(); at.stepper.back()) places.push_back(at.place());
    CHECK(at.place() == std::pair(1, 0));
    CHECK(std::ssize(places) >= line.plies());
    for (; !places.empty(); places.pop_back()) {
      at.stepper.forward();
      CHECK(at.place() == places.back());
    }
    CHECK_FALSE(at.stepper.can_go_forward());
  }
}

TEST_CASE("a selected line is stepped through from its own first move to its last", "[stepper]") {
  Stepping at(history(Game::Chesskers, "e4"));
  at.cursor.select(
      {.line = history(Game::Chesskers, "e4 c5 b1d2td3|d3c5tc6|c6b8tb1"), .ply = 2, .first_ply = 1});
  CHECK_FALSE(at.stepper.can_go_back());
  at.stepper.to_end();
  CHECK(at.place() == std::pair(2, 1));
  at.stepper.to_end();
  CHECK(at.place() == std::pair(3, 3));
  at.stepper.to_start();
  CHECK(at.place() == std::pair(3, 0));
  at.stepper.to_start();
  CHECK(at.place() == std::pair(2, 0));
}

TEST_CASE("a line that is selected at its very start steps only forward", "[stepper]") {
  Stepping at(history(Game::Chesskers, "e4"));
  at.cursor.select({.line = history(Game::Chesskers, "e4 c5"), .ply = 1, .hop = 1, .first_ply = 1});
  CHECK_FALSE(at.stepper.can_go_back());
  at.stepper.forward();
  CHECK(at.place() == std::pair(2, 1));
}

TEST_CASE("play runs through the hops with a sound for each, and then rests", "[stepper]") {
  Stepping at(history(zigzag_fen, zigzag_move));
  at.session.app.preferences().set(app::settings::reduced_motion, GENERATE(false, true));
  at.stepper.play();
  CHECK(at.place() == std::pair(1, 0));
  at.session.advance(5);
  CHECK(at.place() == std::pair(1, 3));
  CHECK(at.world.ear.heard == std::vector(3, app::Sound::Hop));
  CHECK_FALSE(at.stepper.is_playing());
  CHECK_FALSE(at.session.app.clock().next_wake());
}

TEST_CASE("play stops when the selection is dropped", "[stepper]") {
  Stepping at(history(zigzag_fen, zigzag_move));
  at.stepper.play();
  at.session.advance(0.7);
  at.session.app.back_out();
  at.session.advance(2);
  CHECK_FALSE(at.cursor.selection());
  CHECK_FALSE(at.stepper.is_playing());
}

TEST_CASE("a hovered move can be stepped through while it is still hovered", "[stepper]") {
  Stepping at(history(zigzag_fen));
  const auto hover = [&] {
    at.cursor.ask_preview(
        app::LineLocation::on_move(at.cursor.root(), move(position(zigzag_fen), zigzag_move)));
    at.session.frame();
  };
  for (int hop = 0; hop < 2; ++hop) {
    hover();
    at.stepper.forward();
  }
  hover();
  CHECK(at.stepper.path()->played == 2);
}

TEST_CASE("a click on a branch follows it, and the way back rejoins the whole move", "[stepper]") {
  Stepping at(history(zigzag_fen, zigzag_move));
  at.stepper.to_start();
  CHECK(at.arcs(app::Arc::Kind::Alternative).size() == 1);
  at.session.click("f5");
  CHECK(at.line() == "d3e4tf5");
  at.stepper.back();
  at.session.click("b5");
  CHECK(at.line() == zigzag_move);
  CHECK(at.place() == std::pair(1, 1));
  CHECK_FALSE(at.stepper.trunk());
}

TEST_CASE("a branch in checkers is followed to the end of its chain", "[stepper]") {
  Stepping at(history("B:W14,15,23:B10", "10x17"));
  at.stepper.to_start();
  at.stepper.follow(at.stepper.path()->branches(0).at(0));
  CHECK(at.line() == "10x19x26");
  CHECK(at.place() == std::pair(1, 1));
}

TEST_CASE("every branch of a random chain is the start of a legal move", "[stepper]") {
  Random random(11);
  int followed = 0;
  for (const std::string_view fen : huge_positions) {
    const Position before = position(fen);
    for (int round = 0; round < 40; ++round) {
      app::JumpPath path{.before = before, .move = random_move(before, random)};
      for (; path.played <= path.length(); ++path.played) {
        for (const Hop& branch : path.branches(path.played)) {
          const Move turned = path.by_branch(branch);
          CHECK(move(before, write_move(before, turned)).hops.at(path.played) == branch);
          ++followed;
        }
      }
    }
  }
  CHECK(followed > 50);
}

TEST_CASE("blocked hops are drawn with their reasons only when switched on", "[stepper]") {
  Stepping at(history("8/8/8/5p2/2p1p3/3P4/8/8 w", "d3c4tb5"));
  at.stepper.to_start();
  CHECK(at.arcs(app::Arc::Kind::Blocked).empty());
  at.session.app.preferences().set(app::settings::blocked_hops_shown, true);
  CHECK(at.arcs(app::Arc::Kind::Blocked).at(0).label == "landing square taken");
}

TEST_CASE("while answers are hidden, a lifted piece gives away none of its hops", "[stepper]") {
  Stepping at(history("8/8/8/5p2/2p1p3/3P4/8/8 w"));
  at.session.app.preferences().set(app::settings::blocked_hops_shown, true);
  Riddle lesson(at.cursor.root());
  at.session.app.entry().set_mode(lesson);
  at.session.click("d3");
  REQUIRE(at.session.app.entry().hand().chain());
  CHECK_FALSE(at.stepper.path());
  CHECK(at.arcs(app::Arc::Kind::Blocked).empty());
}

}  // namespace hopscope::test
