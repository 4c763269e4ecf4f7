// Learn mode, driven through the window as a beginner would.
#include "app/debugger/debugger.hpp"
#include "app/learn/learn.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

using LearnPhase = app::Practice::Phase;

struct Learner : Program {
  explicit Learner(World& in, Game game = Game::Checkers, ImVec2 size = {1600, 900})
      : Program(in, {.game = game, .mode = app::ModeId::Learn}, size) {
    app.preferences().set(app::settings::reduced_motion, true);
  }

  [[nodiscard]] app::Practice& practice() { return app.learn().practice(); }
  void watch() { window.advance(4); }

  void open_lesson(std::string_view title, std::size_t task = 0) {
    for (const app::Course* course : app.learn().courses()) {
      const auto found = std::ranges::find(course->lessons, title, &app::Lesson::title);
      if (found != course->lessons.end())
        app.learn().open({course, static_cast<std::size_t>(found - course->lessons.begin()), task});
    }
    window.advance(0.1);
  }

  void open_text(const std::string& text) {
    REQUIRE(world.files.write(world.folder.path("club.txt"), text));
    window.drop(world.folder.path("club.txt"));
  }
};

TEST_CASE("a beginner is refused, reads why, blunders on a fork, is punished, and retries", "[learn]") {
  World world;
  Learner learner(world);
  ui::Driver& window = learner.window;
  window.click("Multi-jumps");
  window.click("Task 3");

  learner.click_squares({"4"});
  CHECK(learner.moves().empty());
  CHECK(window.shows("A player who can jump must jump. The piece on 1 can."));
  window.click("See the rule");
  CHECK(window.shows("the longest is not required"));
  window.click("Carry on");

  learner.click_squares({"1", "10", "17"});
  CHECK(learner.moves() == "1x10x17");
  learner.watch();
  CHECK(learner.moves() == "1x10x17 21x14");
  CHECK(window.shows("That branch ends in front of the man on 21"));
  CHECK(learner.app.learn().hides_answers());

  window.click("Retry");
  CHECK(learner.moves().empty());
  learner.click_squares({"1", "10", "19"});
  learner.watch();
  CHECK(window.shows("Where a chain ends matters"));
  CHECK_FALSE(learner.app.learn().hides_answers());
  window.click("Next lesson");
  CHECK(window.shows("A man that reaches the far row"));
}

TEST_CASE("progress outlasts a restart, and the course resumes after it", "[learn]") {
  World world;
  {
    Learner learner(world);
    CHECK(learner.window.shows("Welcome!"));
    for (const auto& [from, to] : {std::pair{"11", "16"}, {"16", "19"}}) {
      learner.drag(from, to);
      learner.watch();
    }
    CHECK(learner.practice().phase() == LearnPhase::Solved);
  }
  Learner learner(world);
  CHECK(learner.window.shows("A man never steps backward"));
  CHECK(learner.window.shows("1 of 2"));
}

TEST_CASE("a slip in a classic ending is shown up and taken back, and fresh endings follow", "[learn]") {
  World world;
  Learner learner(world);
  ui::Driver& window = learner.window;
  window.click("Endings");
  window.click("First Position, held");
  learner.click_squares({"28", "24"});
  learner.watch();
  CHECK(window.shows("28-24 throws away the draw"));
  CHECK(window.shows("With 28-32"));
  window.click("Retry");
  learner.click_squares({"28", "32"});
  learner.watch();
  CHECK(window.shows("hold the draw (11 moves left)"));

  window.click("Fresh ending");
  learner.watch();
  CHECK(window.shows("Easy win"));
  const Position first = learner.practice().history().position();
  window.click("Skip");
  learner.watch();
  CHECK(learner.practice().history().position().key() != first.key());
  CHECK(window.shows("Easy win"));
}

TEST_CASE("damaged progress is set aside and reported", "[learn]") {
  World world;
  REQUIRE(world.files.make_folder(world.folder.path("data")));
  const std::string path = world.storage.path({.name = "learning.json"});
  REQUIRE(world.files.write(path, R"({"version": 1, "courses": 3})"));
  Learner learner(world);
  CHECK(learner.window.shows("learning.json"));
  CHECK(learner.window.shows("Welcome!"));
}

TEST_CASE("hints come in steps: words, then the piece, then the move", "[learn]") {
  World world;
  Learner learner(world);
  learner.open_lesson("The two-for-one");
  const auto arrows = [&] {
    return std::ranges::count(learner.app.scene().arcs, app::Arc::Kind::Advice, &app::Arc::kind);
  };
  for (const char* hint : {"If a black man stood on 15", "Offer a man to 22", "Move the man on 14."}) {
    learner.window.press(ui::Key::H);
    learner.window.advance(0.1);
    CHECK(learner.window.shows(hint));
    CHECK(arrows() == 0);
  }
  learner.window.click("Hint");
  CHECK(learner.window.shows("Follow the arrow: 14-18."));
  CHECK(arrows() == 1);
}

TEST_CASE("a move refused in a game links to its rule, and the game waits", "[learn]") {
  World world;
  Program program(world, {.position = history(Game::ChesskersClub, "e4 d5"), .mode = app::ModeId::Play});
  program.click_squares({"e4", "e3"});
  program.window.click("See the rule");
  program.window.click("Try it on a board");
  REQUIRE(program.app.mode() == app::ModeId::Learn);
  CHECK(program.window.shows("A move that captures nothing is as in chess"));
  program.window.click("Show me");
  program.window.advance(2);
  CHECK(program.moves() == "h4c4");

  program.window.click("Back to the game");
  CHECK(program.app.mode() == app::ModeId::Play);
  CHECK(program.app.board().game() == Game::ChesskersClub);
  CHECK(program.moves() == "e2e4 d7d5");
}

TEST_CASE("a coach's file opens by a drop, and a faulty one leaves the lesson as it was", "[learn]") {
  World world;
  Learner learner(world);
  const std::string file =
      "hopscope lessons 1\nlesson: 100%s ##1\ntask: Hop.\nposition: 8/8/8/3p4/4P3/8/8/8 w\n";
  learner.open_text(file + "goal: take d5\nsolution: exd5tc6\n");
  CHECK(learner.window.shows("100%s ##1"));
  CHECK(learner.app.board().game() == Game::Chesskers);

  learner.open_text(file + "goal: take d4\n");
  CHECK(learner.window.shows("club.txt, line 5: there is no piece on d4"));
  CHECK(learner.window.shows("Goal: take the pawn on d5."));

  learner.open_text(file + "goal: reach e5\nsolution: e5\n");
  CHECK(learner.window.shows("Goal: reach e5."));
  CHECK(learner.app.learn().courses().size() == 4);
}

TEST_CASE("lessons bring the search picture and the torus to the front", "[learn]") {
  World world;
  Learner learner(world, Game::Checkers, {1024, 640});
  learner.open_lesson("Alpha-beta", 1);
  const ai::Trace* trace = learner.app.debugger().trace();
  REQUIRE(trace != nullptr);
  CHECK(learner.window.shows("only " + std::to_string(trace->deciding_root()->size) + " positions"));

  CHECK(learner.window.shows("Search picture panel"));

  learner.open_lesson("Why it is a torus", 1);
  CHECK(learner.app.debugger().trace() == nullptr);
  CHECK(learner.window.find("Torus").selected);
}

TEST_CASE("no search of an unanswered task stays on show", "[learn]") {
  World world;
  Learner learner(world);
  learner.open_lesson("The two-for-one");
  learner.app.debugger().show_search(learner.app.learn().history(), {.depth = 3});
  learner.window.frame();
  CHECK(learner.app.debugger().trace() == nullptr);
  CHECK_FALSE(learner.window.shows("14-18"));
}

TEST_CASE("puzzles are chosen by theme, solved, and ticked off", "[learn]") {
  World world;
  Learner learner(world, Game::Chesskers);
  learner.window.click("Puzzles");
  learner.window.click("Theme");
  learner.window.click("Wrap");
  const ai::Puzzle& puzzle = *learner.practice().task().puzzle;
  CHECK(puzzle.has(ai::PuzzleTheme::Wrap));

  for (std::size_t ply = 0; ply < puzzle.solution.size() && learner.practice().may_move(); ply += 2) {
    REQUIRE(learner.app.entry().play(puzzle.solution[ply]));
    learner.window.frame();
    learner.window.advance(8);
  }
  CHECK(learner.window.shows("Solved."));
  CHECK(learner.window.shows("Your rating"));
  CHECK(learner.window.shows("This puzzle is rated"));
  CHECK(learner.app.learn().progress().is_solved(puzzle));
  learner.window.click("Next");
  CHECK(learner.practice().task().puzzle != &puzzle);
  CHECK(learner.practice().task().puzzle->has(ai::PuzzleTheme::Wrap));
}

TEST_CASE("the progress page shows the rating, and leads to yesterday's miss", "[learn]") {
  World world;
  Learner learner(world);
  for (const char* name : {"Puzzles", "Hint", "Skip"}) learner.window.click(name);
  const ai::Puzzle* missed = learner.app.learn().trainer().repeats().front();
  world.date += std::chrono::days(1);
  learner.window.click("Progress");
  CHECK(learner.window.shows("Puzzle rating " +
                             std::to_string(learner.app.learn().trainer().standing().rating())));
  CHECK(learner.window.shows("0 of 1,000 solved"));
  learner.window.click("Try 1 position again");
  CHECK(learner.practice().task().puzzle == missed);
  CHECK_FALSE(learner.window.shows("What to do next"));
}

TEST_CASE("a position from Study is played out, with a retry after a mistake", "[learn]") {
  World world;
  Program program(world, {.position = history("B:W22,24:B6,10,14"), .mode = app::ModeId::Study});
  const auto play = [&](std::initializer_list<std::string> squares) {
    program.click_squares(squares);
    program.window.advance(30);
  };
  program.window.click("Play it out");
  play({"14", "17"});
  CHECK(program.window.shows("After 14-17"));
  program.window.click("Play on");
  program.window.advance(2);
  CHECK(program.moves() == "14-17 22x13");

  program.window.click("Retry");
  play({"14", "18"});
  play({"6"});
  for (const char* button : {"See the rule", "Try it on a board", "Back to the game"})
    program.window.click(button);
  CHECK(program.moves() == "14-18 22x15");
  play({"10", "19", "28"});
  CHECK(program.window.shows("Red wins"));
  program.window.click("Back to Study");
  CHECK(program.app.mode() == app::ModeId::Study);
  CHECK(program.app.board().cursor().root() == history("B:W22,24:B6,10,14"));
}

// Points at each square of a move, and answers the questions that the board asks on the way.
void enter_by_hand(Session& session, const Move& move) {
  app::MoveEntry& entry = session.app.entry();
  const auto point = [&](Square square, std::optional<Hop> hop) {
    session.app.press(square);
    session.app.release(square);
    while (const auto& question = entry.hand().question()) {
      const auto wanted = std::ranges::find_if(question->options, [&](const app::Option& option) {
        if (option.action == app::Option::Action::Promote) return option.promotion == move.promotion;
        return hop ? option.action == app::Option::Action::Hop && option.hop == hop
                   : option.action == app::Option::Action::Step;
      });
      REQUIRE(wanted != question->options.end());
      entry.answer(static_cast<std::size_t>(wanted - question->options.begin()));
    }
  };
  point(move.from, std::nullopt);
  if (move.is_step()) point(move.to, std::nullopt);
  for (const Hop& hop : move.hops) point(hop.to, hop);
  entry.stop_chain();
}

TEST_CASE("every course can be taken on the board from start to end", "[learn]") {
  World world;
  Session session(world);
  session.app.choose_mode(app::ModeId::Learn);
  app::Learn& learn = session.app.learn();
  for (const app::Course* course : learn.courses()) {
    std::set<const app::Lesson*> skipped;
    for (learn.open_lesson(*course, 0); learn.section() == app::Section::Lessons; learn.next()) {
      const app::Practice& practice = learn.practice();
      // The test of `lessons --verify` plays these, and solving their tables once is enough.
      if (practice.task().opponent == app::Opponent::Perfect && practice.history().game() != Game::Checkers) {
        skipped.insert(&learn.bookmark()->lesson());
        continue;
      }
      INFO(practice.task_text());
      while (!practice.is_free() && practice.may_move()) {
        enter_by_hand(session, app::way_on(practice.task(), practice.attempt()).value());
        REQUIRE(practice.phase() == LearnPhase::Answering);
        session.advance(6);
      }
      CHECK((practice.is_free() || practice.phase() == LearnPhase::Solved));
    }
    CHECK(learn.progress().lessons_done(*course) + skipped.size() == course->lessons.size());
  }
}

TEST_CASE("a club player who takes a lesson comes back to the club's table", "[learn]") {
  World world;
  Program program(world, {.game = Game::ChesskersClub});
  program.window.click("Learn");
  REQUIRE(program.app.board().game() == Game::Chesskers);
  program.window.click("Play");
  CHECK(program.app.board().game() == Game::ChesskersClub);
}

TEST_CASE("a piece in hand is put back when another lesson is opened", "[learn]") {
  World world;
  Program program(world, {.mode = app::ModeId::Learn});
  program.click_squares({"11"});
  REQUIRE(program.app.entry().hand().chain());
  app::Learn& learn = program.app.learn();
  learn.open_lesson(*learn.bookmark().value().course, 1);
  program.window.frame();
  CHECK_FALSE(program.app.entry().hand().chain());
}

}  // namespace
}  // namespace hopscope::test
