// The review and puzzles commands.
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shot.hpp"

namespace hopscope::test {

TEST_CASE("review annotates each game, and copies a faulty one as it stands", "[coach]") {
  const std::string good = "[FEN \"" + std::string(before_the_shot) + "\"]\n21-17 {oops} 9-14 18x9 6x22 *\n";
  const std::string bad = "[Event \"bad\"]\n1. 11-15 15-19 *\n";
  const Printed printed = run_cli({"review", "-", "--nodes", "10000"}, good + "\n" + bad);
  CHECK(printed.status == 1);
  CHECK_THAT(printed.out, says("21-17?? {oops}"));
  CHECK_THAT(printed.out, says("Red gives one man and takes two"));
  CHECK(printed.out.ends_with(bad));
  CHECK_THAT(printed.err, says("game 1 of 2: 1 blunder,"));
  CHECK(run_cli({"check", "-"}, printed.out).lines().front() ==
        run_cli({"check", "-"}, good).lines().front());
}

TEST_CASE("puzzles that are mined can be verified, and a wrong one fails", "[coach]") {
  const Printed mined = run_cli({"puzzles", "--count", "1", "--seed", "3", "--nodes", "20000"});
  REQUIRE(mined.lines().size() == 3);
  const std::vector<std::string> verify{"puzzles", "--verify", "--file", "-", "--nodes", "20000"};
  const Printed sound = run_cli(verify, mined.out);
  CHECK(sound.status == 0);
  CHECK(sound.out.ends_with("\tok\n"));

  const Printed wrong = run_cli(verify, mined.out + "checkers\tB:W21-32:B1-12\t11-15\tmaterial\t800\ttrap\n");
  CHECK(wrong.status == 1);
  CHECK_THAT(wrong.lines().back(), says("does as well as 11-15"));
  CHECK_THAT(run_cli(verify, "nonsense").err, says("standard input, line 1"));
  CHECK(run_cli({"puzzles", "--file", "-"}).status == 2);
}

TEST_CASE("mining can go on from a file, and a seeded sample can be verified", "[coach]") {
  const std::string old =
      "hopscope-puzzles 1\nid\tgame\tfen\tsolution\tgoal\tdifficulty\tthemes\n"
      "a\tcheckers\tB:W7,14:BK15,20\t15-10 7-2 10x17\tmaterial\t5\ttrap\n";
  const Printed more =
      run_cli({"puzzles", "--count", "2", "--seed", "3", "--nodes", "20000", "--keep", "-"}, old);
  REQUIRE(more.lines().size() == 4);
  CHECK(more.lines()[2].ends_with("\tbreeches"));
  CHECK_THAT(run_cli({"puzzles", "--game", "chesskers", "--keep", "-"}, old).err, says("are for chesskers"));

  const std::vector<std::string> sample{"puzzles",  "--verify", "--game",  "checkers",
                                        "--sample", "2",        "--nodes", "1000"};
  CHECK(run_cli(sample).lines().size() == 2);
  CHECK(run_cli(sample).out == run_cli(sample).out);
  CHECK(run_cli({"puzzles", "--sample", "2"}).status == 2);
}

TEST_CASE("piped puzzles are read as a file is, untrimmed and up to 16 MiB", "[coach]") {
  const std::vector<std::string> verify{"puzzles", "--verify", "--file", "-", "--nodes", "1000"};
  const std::string heading = "hopscope-puzzles 1\nid\tgame\tfen\tsolution\tgoal\tdifficulty\tthemes\n";
  const std::string without_themes = "a\tcheckers\tB:W14:B9\t9x18\twin\t1\t\n";
  CHECK(run_cli(verify, heading + without_themes).out == "a\tok\n");
  CHECK(run_cli(verify, heading + without_themes + std::string(2U << 20U, ' ')).out == "a\tok\n");
  CHECK_THAT(run_cli(verify, heading + std::string(16U << 20U, ' ')).err, says("limit of 16 MiB"));
}

}  // namespace hopscope::test
