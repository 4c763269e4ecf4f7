// An engine's author at the window: its tree, its console and options, its analysis, and its saved games.
#include "app/engines/engines.hpp"

#include <deque>
#include <sstream>

#include <fmt/core.h>

#include "ai/trace/trace_writer.hpp"
#include "app/coach/coach.hpp"
#include "app/debugger/debugger.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shot.hpp"

namespace hopscope::test {
namespace {

// It plays the first legal move and always thinks that it leads by 0.42. Its trace claims to try every move.
class HastyEngine final : public ai::Channel {
 public:
  HastyEngine(Game game, std::string& heard) : game_(game), heard_(heard) {}

  void send(std::string_view line) override {
    heard_.append(line).push_back('\n');
    if (line == "uci") {
      lines_ = {"id name Hasty %s##\xff",
                "option name Hash type spin default 16 min 1 max 64",
                "option name Own Book type check default false",
                "option name Style type combo default Solid var Solid var Risky",
                "option name Log File type string default <empty>",
                "option name Clear Hash type button",
                "option name Hopscope_Trace_1 type spin default 0 min 0 max 64",
                "uciok"};
    }
    if (line == "isready") lines_ = {"readyok"};
    if (line.starts_with("setoption name Hopscope_Trace_1")) traces_ = line.ends_with(" 64");
    if (line.starts_with("position")) set_position(line);
    if (line.starts_with("go")) go();
  }
  Result<std::optional<std::string>> receive(std::chrono::milliseconds /*patience*/) override {
    if (lines_.empty()) return fail("", "it crashed or quit");
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
  }

 private:
  static constexpr int crashing_ply = 4;

  void set_position(std::string_view line) {
    const std::size_t moves = std::min(line.find(" moves "), line.size());
    const Position start = line.starts_with("position fen ")
                               ? Position::from_fen(game_.game(), line.substr(13, moves - 13)).value()
                               : Position::start(game_.game());
    game_ = History::read(start, line.substr(std::min(moves + 7, line.size()))).value();
  }

  void go() {
    const std::string move = write_move(game_.position(), legal_moves(game_.position(), 1).front());
    std::ostringstream out;
    if (traces_) {
      TraceWriter trace(out, {"", std::string(facts(game_.game()).id), game_.start().fen(), game_.written()},
                        {.line_prefix = uci_trace_prefix});
      trace.enter("", 1, -100, 100);
      trace.enter(move, 0, -100, 100);
      if (game_.plies() == crashing_ply) return say(out.str());
      trace.leave(-trace.leave(-42, "horizon"), "searched");
    }
    say(out.str() + "info depth 1 score cp 42 nodes 2 pv " + move + "\nbestmove " + move);
  }

  void say(const std::string& said) {
    for (const std::string_view line : text::split(said, '\n')) lines_.emplace_back(line);
  }

  History game_;
  std::string& heard_;
  std::deque<std::string> lines_;
  bool traces_ = false;
};

const std::string hasty = "Hasty %s##\ufffd";

struct HastyWorld : World {
  explicit HastyWorld(Game game = Game::Checkers) {
    launcher = [this, game](const std::string& /*command*/) {
      return std::make_unique<HastyEngine>(game, heard);
    };
  }

  std::string heard;
};

void fill_in(Program& program, const std::string& field, std::string_view content) {
  program.window.click(field);
  program.window.press(ui::Key::A, ui::with_ctrl);
  program.window.type(content);
}

void open_seating(Program& program) {
  program.window.click("Game");
  program.window.click("Seat an outside engine…");
  fill_in(program, "Engine command", "hasty");
  program.window.click("Near");
}

void name_the_engine(Program& program) {
  fill_in(program, "Engine command", "hasty");
  program.window.click("Use it");
  program.window.advance(0.1);
}

}  // namespace

TEST_CASE("a seated engine's own tree fills the panel, with its name and its faults, beside its log",
          "[engines]") {
  const Game game = GENERATE(Game::Checkers, Game::Chesskers);
  HastyWorld world(game);
  Program program(world, {.position = History(game)});
  open_seating(program);
  program.window.click("Depth");
  fill_in(program, "Budget", "3");
  program.window.click("Seat it");
  program.app.table().sit(app::Seat::Far);
  program.window.advance(2);
  REQUIRE(program.app.table().history().plies() == 1);
  CHECK(program.window.shows("Result: " + hasty + ": 1. "));
  CHECK(program.window.shows("Findings: 1 fault"));
  CHECK(program.window.shows("> go depth 3"));
  CHECK(program.window.shows("< info depth 1 score cp 42"));
  CHECK(program.window.shows("+0.42 · depth 1 · 2 nodes"));
  CHECK_FALSE(program.window.shows("info string trace"));
  CHECK(Session(world).app.table().game_of(game).engine(app::Seat::Near).value().budget ==
        app::Budget{app::BudgetKind::Depth, 3});
}

TEST_CASE("the computer's replies leave an engine's tree on show, and wait at the node where it crashed",
          "[engines]") {
  HastyWorld world;
  Program program(world);
  open_seating(program);
  program.window.click("Seat it");
  while (program.app.table().history().plies() < 2) program.window.advance(0.2);
  CHECK(program.window.shows("Result: " + hasty + ": 1. "));

  program.window.advance(8);
  CHECK(program.window.shows("has left its seat"));
  CHECK(program.window.shows("# The engine is ended: it crashed or quit"));
  CHECK(program.app.table().history().plies() == 4);
  CHECK(program.app.debugger().inspection()->selected()->ply == 1);
}

TEST_CASE("an engine's options of every kind are sent to it, and remembered", "[engines]") {
  HastyWorld world;
  {
    Program program(world, {.position = History(Game::Checkers)});
    open_seating(program);
    program.window.click("Its options");
    fill_in(program, "Value of Hash", "65");
    CHECK(program.window.shows("is not a whole number from 1 to 64"));
    fill_in(program, "Value of Hash", "32");
    program.window.click("On");
    program.window.click("Value of Style");
    program.window.click("Risky");
    fill_in(program, "Value of Log File", "my log");
    program.window.click("Ask for its search tree with each move");
    program.window.click("Seat it");
  }
  world.heard.clear();
  Program program(world);
  program.app.table().sit(app::Seat::Far);
  program.app.table().new_game();
  program.window.advance(2);
  CHECK_THAT(
      world.heard,
      says("setoption name Hash value 32\nsetoption name Own Book value true\nsetoption name Style value "
           "Risky\nsetoption name Log File value my log\n") &&
          !says("Trace"));

  program.window.click("Options, and the log");
  program.window.click("Its options…");
  program.window.click("Press");
  CHECK(world.heard.ends_with("setoption name Clear Hash\n"));
  program.window.click("Back to its defaults");
  program.window.click("Done");
  program.drag("21", "17");
  program.window.advance(2);
  CHECK_THAT(world.heard, says("setoption name Hash value 16\n"));
}

TEST_CASE("an outside engine answers Analysis and Why not, and each score says that it is its", "[engines]") {
  HastyWorld world;
  Program program(world, {.position = History(Game::Checkers), .mode = app::ModeId::Study});
  program.app.preferences().set(app::Analysis::most_nodes, 1000);
  program.window.press(ui::Key::A);
  CHECK(program.window.shows("Hopscope's scores for Red"));
  program.window.click("Whose search");
  program.window.click("Another engine…");
  name_the_engine(program);
  CHECK(program.window.shows(hasty + "'s scores for Red · depth 1 · 2 nodes"));
  CHECK(program.app.debugger().analysis().result()->score == 42);
  CHECK(program.app.debugger().analysis().own_result() == nullptr);

  const History start(Game::Checkers);
  program.app.debugger().ask_why_not(start, read_move(start.position(), "11-15").value());
  program.window.advance(0.1);
  CHECK(program.window.shows(hasty + " on 11-15"));
  CHECK(program.window.shows("11-15 scores -0.42"));
  program.window.click("Whose search");
  program.window.click("Hopscope");
  program.window.advance(0.1);
  CHECK(program.app.debugger().inquiry()->answer().value().source.empty());
}

TEST_CASE("the review shows a match's scores, and one click gives the loser's tree at the losing move",
          "[engines]") {
  HastyWorld world;
  const bool is_ours = GENERATE(false, true);
  const std::string path = world.folder.path("match.pdn");
  REQUIRE(world.files.write(
      path, fmt::format(R"([White "Loser"] [Black "Winner"] [WhiteSearch "{} nodes=300"] [Result "1-0"]
[FEN "{}"] 1... 21-17 {{+1.16/8 0.022s}} 2. 9-14 {{+0.90/5 0.010s}} 1-0)",
                        is_ours ? "hopscope" : "uci", before_the_shot)));
  Program program(world);
  program.window.drop(path);
  program.window.advance(0.1);
  program.window.press(ui::Key::V);
  program.window.advance(0.1);
  CHECK(program.window.shows("Hopscope's review"));
  CHECK(program.app.coach().review()->note(0).value().score == 116);
  program.window.click("Loser's tree at the losing move, 1... 21-17");
  if (!is_ours) {
    CHECK(world.heard.empty());
    name_the_engine(program);
    CHECK_THAT(world.heard, says("go nodes 300\n"));
  }
  program.window.advance(0.1);
  const ai::Trace& tree = *program.app.debugger().trace();
  CHECK((tree.history() == history(before_the_shot)));
  CHECK(program.window.shows("Result: " + (is_ours ? "Loser" : hasty) + ": 1... "));
  CHECK(tree.result().nodes == (is_ours ? 300U : 2U));
}

TEST_CASE("where no program can be started, nothing speaks of outside engines", "[engines]") {
  World world;
  world.launcher = nullptr;
  Program program(world, {.position = History(Game::Checkers)});
  program.app.preferences().set(app::Analysis::most_nodes, 1000);
  program.window.press(ui::Key::A);
  CHECK(program.window.shows("Hopscope's scores"));
  CHECK_FALSE(program.window.shows("Whose search"));
  program.window.click("Game");
  CHECK_FALSE(program.window.shows("outside engine"));
}

}  // namespace hopscope::test
