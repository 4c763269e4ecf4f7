#include <deque>

#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

// An engine that knows one move.
class OneTrickEngine final : public ai::Channel {
 public:
  void send(std::string_view line) override {
    if (line == "uci")
      lines_ = {"id name 100%s ##Trick", "option name UCI_Variant type combo default checkers var checkers",
                "uciok"};
    if (line == "isready") lines_ = {"readyok"};
    if (line == "go movetime 1000") lines_ = {"info depth 7 score cp -35", "bestmove 23-19"};
  }
  Result<std::optional<std::string>> receive(std::chrono::milliseconds /*patience*/) override {
    if (lines_.empty()) return fail("", "it crashed or quit");
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
  }

 private:
  std::deque<std::string> lines_;
};

void install_trick(Program& program) {
  program.world.launcher = [](const std::string& command) -> Result<std::unique_ptr<ai::Channel>> {
    if (command != "trick") return fail("", "it cannot be started: there is no such program");
    return std::make_unique<OneTrickEngine>();
  };
}

void ask_for_engine(Program& program, std::string_view command) {
  program.window.click("Game");
  program.window.click("Seat an outside engine…");
  program.window.click("Engine command");
  program.window.type(command);
}

}  // namespace

TEST_CASE("an outside engine takes a seat, and leaves it with the reason when it plays illegally",
          "[table]") {
  World world;
  Program program(world);
  install_trick(program);
  program.window.press(ui::Key::Digit1);
  ask_for_engine(program, "trick");
  program.window.click("Seat it");
  program.drag("11", "15");
  program.window.advance(2);
  CHECK(program.moves() == "11-15 23-19");
  CHECK(program.window.shows("Black · 100%s ##Trick"));
  CHECK(program.window.shows("at depth 7"));

  program.drag("8", "11");
  program.window.advance(3);
  CHECK(program.window.shows("it played \"23-19\", which is illegal"));
  CHECK(program.window.shows("Black · Computer"));
  CHECK(program.app.table().history().plies() == 4);
  CHECK_FALSE(program.app.table().game().counts);

  // A second table reads what the first has saved.
  CHECK(Session(world).app.table().record().tag("White") == "100%s ##Trick and Hopscope, level 3");
}

TEST_CASE("an engine that cannot start changes no seat, and one that can starts a game of its own",
          "[table]") {
  World world;
  Program program(world, {.position = history(Game::Checkers, "11-15 24-19")});
  install_trick(program);
  ask_for_engine(program, "tric");
  program.window.click("Seat it");
  CHECK(program.window.shows("It cannot be started: there is no such program."));
  CHECK_FALSE(program.app.table().game().has_outside_engine());

  program.window.press(ui::Key::A, ui::with_ctrl);
  program.window.type("trick");
  const bool takes_over = GENERATE(false, true);
  if (takes_over) program.window.click("Take over the game in progress");
  program.window.click("Seat it");
  CHECK(program.window.shows("Black · 100%s ##Trick"));
  CHECK(program.moves() == (takes_over ? "11-15 24-19" : ""));
  CHECK(program.app.table().has_previous_game() == !takes_over);
}

TEST_CASE("an engine that lacks the game is refused, and the game in progress stays", "[table]") {
  World world;
  Program program(world, {.position = history(Game::Chesskers, "e4 c5")});
  install_trick(program);
  ask_for_engine(program, "trick");
  program.window.click("Seat it");
  CHECK(program.window.shows("It does not play chesskers"));
  CHECK_FALSE(program.app.table().game().has_outside_engine());
  CHECK(program.app.table().history().plies() == 2);
}

TEST_CASE("the level that an outside engine meets is chosen before the game starts", "[table]") {
  World world;
  Program program(world);
  install_trick(program);
  ask_for_engine(program, "");
  program.window.press(ui::Key::Escape);
  REQUIRE_FALSE(program.window.shows("Seat it"));
  ask_for_engine(program, "trick");
  program.window.click("The computer's level");
  program.window.click("Pinned at level 8");
  program.window.click("Seat it");
  CHECK(program.app.table().level() == 8);
  CHECK(program.app.table().history().plies() == 0);
}

}  // namespace hopscope::test
