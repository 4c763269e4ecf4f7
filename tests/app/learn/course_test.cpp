// Reading lesson files, and what the built-in courses and the rules reference hold.

#include "app/learn/library.hpp"
#include "rules/play/chain.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

const std::string lesson_opening = "hopscope lessons 1\nlesson: One\ntask: Go.\n";

std::string lesson_fault(const std::string& file) {
  const auto course = app::read_course(file);
  return course ? "no fault" : course.error().message();
}

const app::Lesson& engine_lesson(std::string_view title) {
  const std::span<const app::Course> courses = app::built_in_courses();
  const std::vector<app::Lesson>& lessons = courses.back().lessons;
  const auto found = std::ranges::find(lessons, title, &app::Lesson::title);
  REQUIRE(found != lessons.end());
  return *found;
}

ai::SearchResult search_on_show(std::string_view title, std::size_t number) {
  const app::Task& task = engine_lesson(title).tasks.at(number);
  return ai::search(task.start, task.search.value());
}

TEST_CASE("a lesson file reads the same from a word processor", "[learn]") {
  const std::string typed =
      "\xEF\xBB\xBFHopscope Lessons 1\r\n\r\n# For Tuesday\r\nLesson : Kings\r\nTASK:\u00a0Take "
      "“both”,\r\n\tin one move.\r\n"
      "Position: “B:W26,27:BK22”\r\nGoal: Take 26, 27.\r\nSolution: 1. 22×31×24\r\nIllegal: 22–18\r\n";
  const auto course = app::read_course(typed);
  INFO(lesson_fault(typed));
  REQUIRE(course);
  const app::Task& task = course->lessons.at(0).tasks.at(0);
  CHECK(task.text == "Take “both”, in one move.");
  CHECK(task.goals.at(0).squares == (bit(sq("26")) | bit(sq("27"))));
  CHECK(task.solutions.at(0).moves == std::vector{move(task.start.position(), "22x31x24")});
  CHECK(task.refusals.at(0).reason == Reason::JumpIsForced);

  std::string wide = "\xFF\xFE";
  for (const char c : lesson_opening + "position: B:W29:B11\n") wide += {c, '\0'};
  CHECK_THAT(lesson_fault(wide), says("line 1") && says("Save the file as UTF-8"));
  CHECK(app::is_lesson_file("notes.txt", lesson_opening));
  CHECK_FALSE(app::is_lesson_file("game.txt", "1. 11-15 *"));
}

TEST_CASE("a fault in a lesson file names its line and its cause", "[learn]") {
  const std::string set = lesson_opening + "position: B:W29:B11\n";
  const auto [file, complaint] = GENERATE_COPY(table<std::string, std::string>({
      {"", "the file is empty"},
      {"lesson: One\n", "line 1: a lesson file starts with \"hopscope lessons 2\""},
      {"hopscope lessons 3\n", "line 1: the file is of version 3"},
      {"hopscope lessons 1\nlesson: One\n", "line 2: the lesson has no \"task:\""},
      {"hopscope lessons 1\ngame: go\n", "line 2: \"go\" is not checkers"},
      {lesson_opening, "line 3: the task has no \"position:\""},
      {lesson_opening + "position: B:W40:B1\n", "line 4"},
      {set + "gaol: win\n", "line 5: \"gaol\" is not a field"},
      {set + "goal: fly\n", "line 5: \"fly\" is not a goal"},
      {set + "goal: take 12\n", "line 5: there is no piece on 12"},
      {set + "goal: reach 15\n", "line 3: a task with a goal needs a \"solution:\""},
      {set + "within: 0\n", "line 5: \"0\" is not a number from 1 to 200"},
      {set + "position: start\n", "line 5: this task has \"position:\" on line 4 already"},
      {set + "because: no\n", "line 5: \"because:\" comes straight after"},
      {set + "opponent: engine\n", "line 5: \"opponent:\" needs a task with a \"goal:\""},
      {set + "goal: crown\nopponent: perfect\n", "line 3: the perfect opponent takes one goal"},
      {set + "goal: hold the draw\nopponent: engine\n", "line 3: this goal needs the perfect opponent"},
      {lesson_opening + "position: B:W29,30,31:B1,2,3\ngoal: keep the win\n",
       "line 3: the perfect opponent plays with at most 5"},
      {lesson_opening + "position: 8/8/8/3p4/8/4N3/8/8 w\ngoal: keep the win\n",
       "line 3: a position without kings"},
      {set + "hint:\n", "line 5: nothing follows \"hint:\""},
      {set + "lesson: One\ntask: Again.\nposition: B:W29:B11\n", "line 5: there is already a lesson"},
  }));
  CHECK(lesson_fault(file).substr(0, complaint.size()) == complaint);
}

TEST_CASE("every example from the inventors' post is the solution of a lesson", "[learn]") {
  const auto [fen, written] = GENERATE(table<std::string, std::string>({
      {"rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq", "e4d5tc6"},
      {"p7/8/2p5/8/4p3/8/6p1/7P w", "h1g2tf3|f3e4td5|d5c6tb7|b7a8th1"},
      {"2p5/8/2p5/8/2p5/3P4/8/8 w", "d3c4tb5|b5c6td7|d7c8tb1"},
      {"rnbqkbnr/pp2pppp/8/2ppP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6", "e5d6tc7"},
      {"8/4p3/8/4p3/8/8/8/B7 w", "a1e5tf6|f6e7td8"},
      {"8/3p4/8/3p4/8/8/8/3R4 w", "d1d5td6|d6d7td8"},
      {"8/8/8/3p4/8/4N3/8/8 w", "e3d5tc5"},
      {"8/8/8/3p4/8/4N3/8/8 w", "e3d5td6"},
      {"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq", "b1d2td3|d3c5tc6|c6b8tb1"},
      {"rnbqk1nr/ppp1pppp/3p4/4P3/3P4/2N2N2/P1P1QPPP/R1B2RK1 w kq", "f3e5te6|e6d8td1"},
  }));
  const Position start = position(fen);
  bool found = false;
  for (const app::Lesson& lesson : app::built_in_courses()[1].lessons) {
    for (const app::Task& task : lesson.tasks) {
      for (const app::Answer& solution : task.solutions)
        found |= task.start.position().key() == start.key() && solution.moves.front() == move(start, written);
    }
  }
  INFO(written);
  CHECK(found);
}

TEST_CASE("the engine lessons' searches bear out what the lessons say", "[learn]") {
  const ai::SearchResult minimax = search_on_show("Alpha-beta", 0);
  const ai::SearchResult alpha_beta = search_on_show("Alpha-beta", 1);
  CHECK(alpha_beta.move == minimax.move);
  CHECK(alpha_beta.score == minimax.score);
  CHECK(alpha_beta.nodes < minimax.nodes);
  CHECK(search_on_show("Move ordering", 1).nodes < search_on_show("Move ordering", 0).nodes);
  CHECK(search_on_show("The horizon", 0).move != minimax.move);
  CHECK(search_on_show("The horizon", 1).move == minimax.move);
}

TEST_CASE("every refusal links to a rule", "[learn]") {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    const std::vector<app::Lesson>& rules = app::rules_reference(game).lessons;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
      INFO(rules[rule].title);
      CHECK_FALSE(rules[rule].tasks.front().solutions.empty());
      for (const Refusal& refusal : rules[rule].tasks.front().refusals)
        CHECK(rules[app::rule_broken(game, refusal)].title == rules[rule].title);
    }
  }

  // Pointing every piece at every square, in the middle of chains too, raises the refusals that people meet.
  Random random(7);
  for (const Game game : all_games) {
    for (History played(game); played.plies() < 120 && !played.outcome();) {
      const Move next = random_move(played.position(), random);
      const Chain chain = Chain::along(played.position(), next, played.plies() % 2 * next.length());
      for (const Square square : squares_of(~(chain.steps() | chain.next_hops().landings())))
        REQUIRE(app::rule_broken(game, chain.why_not(square)) < app::rules_reference(game).lessons.size());
      played.play(next);
    }
  }
}

}  // namespace
}  // namespace hopscope::test
