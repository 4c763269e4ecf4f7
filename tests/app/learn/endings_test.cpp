// Endings against the perfect opponent: its play, the verdicts, the classics and fresh positions.
#include "ai/endings/sparring.hpp"
#include "app/learn/judge.hpp"
#include "app/learn/library.hpp"
#include "app/learn/puzzles.hpp"
#include "app/learn/verify.hpp"
#include "rules/basics/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

using EndingOutcome = app::AttemptVerdict::Kind;
using ai::endings::Difficulty;
using ai::endings::Value;

const ai::endings::Lookup& practice_tables() {
  static const ai::endings::Lookup lookup{std::make_shared<ai::endings::Tablebase>(), {.solves_up_to = 4}};
  return lookup;
}

app::Task ending_task(const std::string& fields) {
  app::Task task =
      app::read_course("hopscope lessons 1\nlesson: One\ntask: Go.\nopponent: perfect\n" + fields)
          .value()
          .lessons.front()
          .tasks.front();
  task.consult(practice_tables().tables);
  return task;
}

app::AttemptVerdict ending_verdict(const app::Task& task, std::string_view moves) {
  app::Attempt attempt(task);
  for (const std::string_view word : text::words(moves)) attempt.play(move(attempt.position(), word));
  return app::judge_attempt(task, attempt, Wording(task.start.game()));
}

// Follows the hints until the task is solved.
app::Attempt solved_by_hints(const app::Task& task) {
  app::Attempt attempt(task);
  app::AttemptVerdict verdict;
  while (verdict.kind == EndingOutcome::GoOn) {
    attempt.play(app::way_on(task, attempt).value());
    verdict = app::judge_attempt(task, attempt, Wording(task.start.game()));
    for (const Move& reply : verdict.line) attempt.play(reply);
  }
  INFO(task.start.position().fen() << ": " << verdict.why);
  CHECK(verdict.kind == EndingOutcome::Solved);
  return attempt;
}

void check_classics(Game game, int most_pieces) {
  for (app::Lesson lesson : app::classic_endings(game).lessons) {
    if (count(lesson.tasks.front().start.position().occupied()) > most_pieces) continue;
    INFO(lesson.title);
    CHECK(app::verify_lesson(lesson, practice_tables().tables).empty());
    for (app::Task& task : lesson.tasks) {
      task.consult(practice_tables().tables);
      solved_by_hints(task);
    }
  }
}

ai::endings::Demands checked_fresh_ending(Game game, int pieces, ai::endings::EndingWish wish) {
  const ai::endings::Lookup lookup{practice_tables().tables, {.solves_up_to = pieces}};
  const auto [position, demands] = fresh_ending(lookup, game, wish, Random(3)).value();
  INFO(position.fen());
  const auto proof = prove(*lookup.tables, History(position)).value();
  CHECK(proof.in_this_game() == wish.aim);
  CHECK((wish.aim == Value::Draw || demands.moves == (proof.plies + 1) / 2));
  return demands;
}

TEST_CASE("a slip in an ending gives the new result, the moves that kept the old, and the refutation",
          "[learn][endings]") {
  const app::AttemptVerdict drawn = ending_verdict(ending_task("position: B:WK26:BK15\ngoal: win"), "15-11");
  CHECK(drawn.kind == EndingOutcome::Failed);
  CHECK(drawn.last_move_at_fault);
  CHECK_THAT(drawn.why, says("15-11 throws away the win, and it is a draw") &&
                            says("With 15-18, Red wins in 3. 15-19 also keeps the win."));

  const app::AttemptVerdict lost =
      ending_verdict(ending_task("position: B:WK15:BK13\ngoal: hold the draw"), "13-17");
  CHECK_THAT(lost.why, says("throws away the draw, and Black wins in 3") && says("With 13-9"));
  CHECK(lost.line.size() == 5);
}

TEST_CASE("a slow win stands, unless the quiet plies or the task's moves run out", "[learn][endings]") {
  const std::string won = "position: B:WK26:BK15\ngoal: win\n";
  const app::AttemptVerdict slow = ending_verdict(ending_task(won), "15-19");
  CHECK(slow.kind == EndingOutcome::GoOn);
  CHECK(slow.why == "Still a win, in 4 more. The quickest was 2.");

  const app::AttemptVerdict late = ending_verdict(ending_task(won + "quiet plies: 74"), "15-19");
  CHECK(late.kind == EndingOutcome::Failed);
  CHECK_THAT(late.why, says("Red needs 8 quiet plies, but only 6 are left."));

  CHECK(ending_verdict(ending_task(won + "within: 3"), "15-19").why ==
        "That still wins, but it needs another 4 moves, and you have 2 left.");
}

TEST_CASE("the perfect opponent holds out as long as can be", "[learn][endings]") {
  CHECK(solved_by_hints(ending_task("position: W:WK19,K23:B12,K28\ngoal: win")).own_moves() == 31);
}

TEST_CASE("in a draw the perfect opponent sets a problem", "[learn][endings]") {
  // After these two, 20-16 loses. After 22-17 or 22-25, both of Red's moves would draw.
  const History game = history("W:WK22:BK20");
  const Move reply = stubborn_move(practice_tables(), game).value();
  CHECK((reply.to == sq("18") || reply.to == sq("26")));
}

TEST_CASE("a hold ends after its moves, or once the defender has drawn level", "[learn][endings]") {
  CHECK(solved_by_hints(ending_task("position: B:WK19,K23:B12,K28\ngoal: hold the draw")).own_moves() ==
        ai::endings::moves_to_hold);
  CHECK(solved_by_hints(ending_task("position: B:WK8,15:BK16\ngoal: hold the draw")).own_moves() == 2);
}

TEST_CASE("an ending that is played out from Study is judged by the tables", "[learn][endings]") {
  app::Task task = app::play_out_task(history("B:WK26:BK14"));
  task.consult(practice_tables().tables);
  CHECK_THAT(ending_verdict(task, "14-17").why, says("Proved: 14-17 throws away the win"));
}

TEST_CASE("the checkers classics of four pieces can be won or held as they say", "[learn][endings]") {
  check_classics(Game::Checkers, 4);
}

TEST_CASE("a fresh ending has the result that was asked for, and a hard one asks more", "[learn][endings]") {
  CHECK(checked_fresh_ending(Game::Checkers, 3, {Value::Win, Difficulty::Easy}).moves < 12);
  CHECK(checked_fresh_ending(Game::Checkers, 3, {Value::Win, Difficulty::Hard}).moves > 12);
  CHECK(checked_fresh_ending(Game::Checkers, 3, {Value::Draw, Difficulty::Easy}).narrow_turns > 0);
}

TEST_CASE("both games have sound classics, and fresh endings of every kind", "[.long]") {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    check_classics(game, ai::endings::reach_of[game].when_met);
    for (const Value aim : {Value::Win, Value::Draw}) {
      for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        checked_fresh_ending(game, ai::endings::reach_of[game].at_once, {aim, difficulty});
    }
  }
}

}  // namespace
}  // namespace hopscope::test
