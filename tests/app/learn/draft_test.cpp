// Games become lessons, which are judged and checked against what can be proved.
#include "app/learn/draft.hpp"

#include "app/learn/examination.hpp"
#include "app/learn/judge.hpp"
#include "app/sharing/link.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

using Judged = app::AttemptVerdict::Kind;

Games games_typed(const std::string& file) {
  return {std::make_shared<const Collection>(Collection::read(file).value())};
}

// By way of the saved file.
app::Lesson lesson_made_of(const Games& games, const app::Excerpt& excerpt = {}) {
  const auto course =
      app::draft_lessons("", games, {&excerpt, 1}).file_text().and_then([](const std::string& file) {
        return app::read_course(file);
      });
  INFO((course ? "" : course.error().message()));
  REQUIRE(course);
  return course->lessons.front();
}

app::Task problem_typed(const std::string& game) {
  static const auto tables = std::make_shared<ai::endings::Tablebase>();
  app::Task task = lesson_made_of(games_typed(game)).tasks.front();
  task.judging_nodes = 2'000;
  task.consult(tables);
  return task;
}

app::AttemptVerdict judged_after(const app::Task& task, std::string_view moves) {
  app::Attempt attempt(task);
  for (const std::string_view word : text::words(moves)) attempt.play(move(attempt.position(), word));
  return app::judge_attempt(task, attempt, Wording(task.start.game(), DiscColours::BlackAndWhite));
}

std::string objections_to(const std::string& game) {
  const app::Task task = problem_typed(game);
  std::string all;
  for (const app::Objection& each :
       examine(task, {.nodes = task.judging_nodes, .tables = task.tables}).objections)
    all += each.heading() + ". " + each.text + "\n";
  return all;
}

TEST_CASE("a game's lines, comments and arrows become a lesson's", "[maker]") {
  const Games games = games_typed(
      "1. e4 {Answer in the centre. [%cal Ge7e5]} e5 {Yes.} (1... a5? {Too far off.} 2. d4) (1... c5! {So "
      "does this.}) "
      "2. Nf3 {And now? [%csl Rc6]} (2. Nc3 Nf6) Nc6 3. a3 a6 *");
  const app::Lesson lesson =
      lesson_made_of(games, {.start = {{move(Position::start(Game::Chesskers), "e4")}}, .last_ply = 4});
  REQUIRE(lesson.tasks.size() == 2);
  const app::Task& task = lesson.tasks.front();
  CHECK(task.learner() == Side::Second);
  CHECK(task.text == "Answer in the centre.");
  CHECK(task.hint_drawings == Drawings{{Ink::Green, sq("e7"), sq("e5")}});
  CHECK(task.solutions.front().notes.at(2).drawings == Drawings{{Ink::Red, sq("c6"), sq("c6")}});
  CHECK(judged_after(task, "e5").why == "Yes.\nAnd now?");
  CHECK(judged_after(task, "e5 Nf3 Nc6").kind == Judged::Solved);
  CHECK(judged_after(task, "c5").kind == Judged::Solved);
  const app::AttemptVerdict wrong = judged_after(task, "a5");
  CHECK(wrong.why == "Too far off.");
  CHECK(wrong.line.size() == 1);
  CHECK(lesson.tasks.back().text == "What if White plays Nc3 instead?");
}

TEST_CASE("any text comes back from a saved lesson", "[maker]") {
  const std::string words =
      GENERATE(as<std::string>(), "one\n\ntask: two\n# three", "\"quoted\"", "a  b\tc \\n",
               "# 50% {nodes} ő 👍", "\u00a0Black\x01 x", "hopscope lessons 9");
  Record record(history(Game::Checkers, "11-15"));
  record.annotation(Record::root).after = {{words}};
  record.annotation(record.end_of_line()).after = {{words}};
  record.annotation(record.append(Record::root, move(record.start(), "9-13"))).after = {{words}};
  const app::Task task =
      lesson_made_of({.edited = {{0, std::make_shared<const Record>(record)}}}).tasks.front();
  CHECK(task.text == words);
  CHECK(task.solutions.front().notes.at(1).words == words);
  CHECK(task.wrong_tries.front().because == words);
}

TEST_CASE("a file of the first version keeps its quotes and its continued lines", "[maker]") {
  const auto course =
      app::read_course("hopscope lessons 1\nlesson: \"One\"\ntask: They\n  say: go.\nposition: B:W29:B11");
  REQUIRE(course);
  CHECK(course->title == "\"One\"");
  CHECK(course->lessons.front().tasks.front().text == "They say: go.");
}

// Two kings against one in the double corner: any quiet move keeps the win.
const std::string two_kings = "[FEN \"W:WK14,K15:BK1\"]\n";

TEST_CASE("a move that is proved as good as the answer is accepted, but shuffling does not finish",
          "[maker]") {
  const app::Task task = problem_typed(two_kings + "1. 15-10 (1. 15-19 {No.}) 0-1");
  const app::AttemptVerdict slower = judged_after(task, "15-19");
  CHECK(slower.kind == Judged::GoOn);
  CHECK_THAT(slower.why, says("That wins too"));
  CHECK(judged_after(task, "15-10").kind == Judged::Solved);
}

TEST_CASE("a problem without moves is played against perfect defence, from the winner's side", "[maker]") {
  const app::Task task = problem_typed("[FEN \"B:WK14,K15:BK1\"] 0-1");
  CHECK(task.opponent == app::Opponent::Perfect);
  CHECK(task.learner() == Side::Second);
  CHECK(objections_to("[FEN \"B:WK14,K15:BK1\"] 0-1").empty());

  const app::AttemptVerdict best = judged_after(problem_typed("[FEN \"W:WK32:BK1\"] 0-1"), "32-28");
  CHECK(best.kind == Judged::Solved);
  CHECK_THAT(best.why, says("asks too much"));
}

TEST_CASE("a larger problem without moves is played against the engine", "[maker]") {
  const app::Task shot = problem_typed("[FEN \"B:W22,24,29:B6,10,14\"] 1-0");
  CHECK(judged_after(shot, "14-18").kind == Judged::GoOn);
  CHECK(judged_after(shot, "14-17").kind == Judged::Failed);
}

TEST_CASE("a wrong result, a slip and a sound wrong try are told apart", "[maker]") {
  CHECK_THAT(objections_to(two_kings + "1/2-1/2"),
             says("Proved: wrong result. The task is for White to draw, but White wins in"));
  const std::string found = objections_to(two_kings + "1. 15-10 (1. 15-19) 1-5 2. 14-9 0-1");
  CHECK_THAT(found, says("Proved: slip in the answer. After 14-9 at move 2, Black wins in 1."));
  CHECK_THAT(found, says("Proved: sound wrong try. After 15-19"));
  CHECK_THAT(found, says("Proved: second solution"));
  CHECK_THAT(found, !says("wrong result"));
}

TEST_CASE("a problem's link fits a QR code, however long its answer", "[maker]") {
  const Game game = GENERATE(from_range(all_games));
  History line(game);
  while (line.plies() < 80 && !line.outcome()) line.play(legal_moves(line.position(), 1).front());
  Record problem(line);
  problem.set_tag("Result", "0-1");
  const std::string fragment = app::write_link(app::problem_link(problem)).value();
  CHECK(fragment.size() <= app::longest_problem_link);
  const Record read = app::read_link(fragment).value().problem.value();
  CHECK(read.tag("Result") == "0-1");
  REQUIRE(read.size() > 4);
  CHECK(read.history(read.end_of_line()) == line.first(read.size()));
}

}  // namespace
}  // namespace hopscope::test
