// Goals are conditions: whatever meets one is right, and whatever does not gets a reason.
#include "app/learn/judge.hpp"

#include "app/learn/puzzles.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

using Earned = app::AttemptVerdict::Kind;

app::Task typed_task(const std::string& fields) {
  const auto course = app::read_course("hopscope lessons 1\nlesson: One\ntask: Go.\n" + fields);
  INFO((course ? "" : course.error().message()));
  REQUIRE(course);
  return course->lessons.front().tasks.front();
}

app::Attempt attempt_at(const app::Task& task, std::string_view moves) {
  app::Attempt attempt(task);
  for (const std::string_view word : text::words(moves)) {
    attempt.pass_if_still();
    attempt.play(move(attempt.position(), word));
  }
  return attempt;
}

app::AttemptVerdict verdict_on(const app::Task& task, std::string_view moves) {
  return app::judge_attempt(task, attempt_at(task, moves), Wording(task.start.game()));
}

TEST_CASE("a right answer that the lesson does not list is accepted", "[learn]") {
  const app::Task walk = typed_task("position: B:W29:B11\ngoal: reach 19\nsolution: 11-15 15-19");
  CHECK(verdict_on(walk, "11-16").kind == Earned::GoOn);
  CHECK(verdict_on(walk, "11-16 16-19").kind == Earned::Solved);

  const app::Task safety = typed_task("position: B:W18,29:B5,11\ngoal: lose nothing\nsolution: 11-16");
  CHECK(verdict_on(safety, "5-9").kind == Earned::Solved);
}

TEST_CASE("a wrong try that the lesson does not list is refuted by the engine", "[learn]") {
  const app::Task shot =
      typed_task("position: B:W22,24,29:B6,10,14\ngoal: gain 1\nsolution: 14-18 22x15 10x19x28");
  const app::AttemptVerdict verdict = verdict_on(shot, "14-17");
  CHECK(verdict.kind == Earned::Failed);
  CHECK(verdict.why.starts_with("After 14-17, Black"));
  CHECK(write_move(attempt_at(shot, "14-17").position(), verdict.line.at(0)) == "22x13");
}

TEST_CASE("material counts only once the opponent has taken back", "[learn]") {
  const app::Task choice = typed_task("position: B:W14,15,21:B4,10\ngoal: gain 1\nsolution: 10x19");
  const app::AttemptVerdict verdict = verdict_on(choice, "10x17");
  CHECK(verdict.kind == Earned::Failed);
  CHECK(verdict.why.ends_with("Black answers 21x14."));
}

TEST_CASE("a walk ends as soon as its goal is out of reach, and until then a hint finds the way", "[learn]") {
  const app::Task walk = typed_task("position: B:W29:B10\ngoal: reach 23\nsolution: 10-14 14-18 18-23");
  CHECK(verdict_on(walk, "10-14 14-17").kind == Earned::Failed);

  app::Attempt attempt = attempt_at(walk, "10-15");
  attempt.pass_if_still();
  const Square to = app::way_on(walk, attempt).value().to;
  CHECK((to == sq("18") || to == sq("19")));
}

TEST_CASE("a piece to be kept is followed as it moves", "[learn]") {
  const app::Task escape = typed_task("position: 4r2k/8/8/8/4K3/8/P7/8 w\ngoal: keep e4\nsolution: Kd3");
  CHECK(verdict_on(escape, "Kd5").kind == Earned::Solved);
  CHECK(verdict_on(escape, "Ke3").kind == Earned::Failed);
}

TEST_CASE("clearing a practice diagram against the engine ends the attempt", "[learn]") {
  const app::Task sweep =
      typed_task("position: 8/8/8/3p4/4P3/8/8/8 w\ngoal: reach e6\nopponent: engine\nsolution: e5 d4 e6");
  CHECK(verdict_on(sweep, "e4d5tc6").kind == Earned::Failed);
}

TEST_CASE("a position played out ends with the reply that ends the game", "[learn]") {
  const app::AttemptVerdict verdict = verdict_on(app::play_out_task(history("B:W21:B13")), "13-17");
  CHECK(verdict.kind == Earned::Failed);
  CHECK(verdict.why == "Black answers 21x14. Red has no pieces left.");
}

TEST_CASE("a wrong try in a puzzle is answered on the board, and its scores are given", "[learn]") {
  const Game game = GENERATE(Game::Checkers, Game::Chesskers);
  int refuted = 0;
  for (const ai::Puzzle& puzzle : app::puzzles_for(game).first(8)) {
    INFO(puzzle.position.fen());
    app::Task task = app::puzzle_task(puzzle);
    task.judging_nodes = 2'000;
    app::Attempt attempt(task);
    attempt.play(legal_moves(puzzle.position, 1).front());
    const app::AttemptVerdict verdict = app::judge_attempt(task, attempt, Wording(game));
    if (verdict.kind != Earned::Failed || attempt.history().outcome()) continue;
    ++refuted;
    CHECK_FALSE(verdict.line.empty());
    CHECK_THAT(verdict.why, says(" before, "));
  }
  CHECK(refuted >= 4);
}

TEST_CASE("a puzzle is solved by its solution", "[learn]") {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    REQUIRE_FALSE(app::puzzles_for(game).empty());
    Random random(1);
    for (int sample = 0; sample < 100; ++sample) {
      const ai::Puzzle& puzzle = random.pick(app::puzzles_for(game));
      INFO(puzzle.position.fen());
      app::Task task = app::puzzle_task(puzzle);
      task.judging_nodes = 500;
      app::Attempt attempt(task);
      app::AttemptVerdict verdict;
      while (verdict.kind == Earned::GoOn && attempt.played().size() < puzzle.solution.size()) {
        attempt.play(app::way_on(task, attempt).value());
        verdict = app::judge_attempt(task, attempt, Wording(game));
        for (const Move& answer : verdict.line) attempt.play(answer);
      }
      CHECK(verdict.kind == Earned::Solved);
    }
  }
}

}  // namespace
}  // namespace hopscope::test
