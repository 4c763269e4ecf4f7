// The lessons command, which is also how every built-in lesson gets played through.
#include <algorithm>
#include <fstream>

#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopscope::test {
namespace {

Printed verify_shot(const std::string& answers) {
  return run_cli(
      {"lessons", "--verify", "-"},
      "hopscope lessons 1\nlesson: Shot\ntask: Win a man.\nposition: B:W22,24,29:B6,10,14\ngoal: gain 1\n" +
          answers);
}

}  // namespace

TEST_CASE("every built-in lesson plays through", "[lessons]") {
  const Printed printed = run_cli({"lessons", "--verify"});
  for (const std::string& line : printed.lines()) {
    INFO(line);
    CHECK(line.ends_with("\tok"));
  }
  CHECK(printed.status == 0);
}

TEST_CASE("each line of the list starts with the lesson's game", "[lessons]") {
  const std::vector<std::string> lines = run_cli({"lessons"}).lines();
  const auto starting = [&](std::string_view start) {
    return std::ranges::count_if(lines, [&](const std::string& line) { return line.starts_with(start); });
  };
  CHECK(starting("checkers\tCheckers\t") >= 14);
  CHECK(starting("chesskers\tChesskers\t") >= 20);
  CHECK(starting("checkers\tHow the engine thinks\t") >= 4);
  CHECK(starting("checkers\t") + starting("chesskers\t") + starting("chesskers-club\t") == std::ssize(lines));
}

TEST_CASE("a file of problems is verified, and only what is proved is a fault", "[lessons]") {
  const ScratchFolder folder;
  const auto verify = [&](const std::string& problems) {
    std::ofstream(folder.path("club.pdn")) << problems;
    return run_cli({"lessons", "--verify", "--nodes", "1000", folder.path("club.pdn")});
  };
  const Printed sound = verify("[FEN \"W:WK32:BK1\"] 1/2-1/2\n\n[FEN \"B:W21-32:B1-11\"] 1-0");
  CHECK_THAT(sound.out,
             says("checkers\tclub\tProblem 1\t1\tok\ncheckers\tclub\tProblem 2\t1\tDoubt: result."));
  CHECK(sound.status == 0);
  const Printed flawed = verify("[FEN \"W:WK32:BK1\"] 0-1");
  CHECK_THAT(flawed.out, says("Proved: wrong result. The task is for White to win, but it is a draw"));
  CHECK(flawed.status == 1);
  CHECK_THAT(verify("1. 11-15 *").err, says("it has no problems"));
}

TEST_CASE("verifying fails on a broken lesson, and names the line", "[lessons]") {
  const std::string shot = "solution: 14-18 22x15 10x19x28\n";
  CHECK(verify_shot(shot).out == "checkers\tShot\tShot\t1\tok\n");

  const auto [answers, complaint] = GENERATE_COPY(table<std::string, std::string>({
      {"solution: 6-9\n", "line 6: the solution fails at ply 1"},
      {"within: 2\nsolution: 14-18 22x15\n", "line 7: the solution ends before the goal is reached"},
      {"solution: 14-18 22x15 10x19x28 29-25 6-9\n", "line 6: the goal is reached at ply 3"},
      {shot + "wrong: 14-18 22x15 10x19x28\n", "line 7: the wrong try reaches the goal"},
      {shot + "wrong: 14-18\n", "line 7: the wrong try has not failed"},
      {"solution: 14-18 22x15 10x19x28\ntask: Two.\nposition: B:W18,32:B1,10\ngoal: gain 1\n"
       "solution: 1-6 18-15 10x19\n",
       "line 10: at ply 2 the opponent does better with"},
      {shot + "task: Two.\nposition: B:WK15:BK13\ngoal: keep the win\n",
       "line 7: the goal does not fit the proved result: a draw"},
      {shot + "task: Two.\nposition: B:WK26:BK15\ngoal: win\nopponent: perfect\nwithin: 2\n",
       "line 7: the goal does not fit the proved result: Red wins in 3"},
      {shot + "task: Two.\nposition: B:WK22:BK11\ngoal: win\nopponent: perfect\nwithin: 4\nsolution: 11-15 "
              "22-18 15x22\n",
       "line 12: at ply 2 the opponent does better with"},
      {shot + "illegal: 6-9\n", "line 7: \"6-9\" is a legal move"},
      {"solution: 14-18 29-25\n", "line 6, \"29-25\": A player who can jump must jump"},
  }));
  const Printed printed = verify_shot(answers);
  INFO(printed.out << printed.err);
  CHECK(printed.status == 1);
  CHECK_THAT(printed.out + printed.err, says(complaint));
}

}  // namespace hopscope::test
