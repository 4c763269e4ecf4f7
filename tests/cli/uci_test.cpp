
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("uci introduces itself with all three rule sets", "[uci]") {
  const Printed printed = run_cli({"uci"}, "uci\r\nisready\nquit\nisready\n");
  CHECK_THAT(printed.out,
             says("UCI_Variant type combo default checkers var checkers var chesskers var chesskers-club"));
  CHECK(printed.out.ends_with("uciok\nreadyok\n"));
}

TEST_CASE("uci finds the move that best does, in each game's own notation", "[uci]") {
  CHECK(run_cli({"uci"}, "position fen B:W14,23,29:B1,9\ngo depth 3\n").lines().back() == "bestmove 9x18x27");
  const std::string best =
      run_cli({"best", "--game", "chesskers-club", "--moves", "e4 c5", "--nodes", "30000"}).lines().front();
  const Printed printed = run_cli(
      {"uci"},
      "setoption name UCI_Variant value chesskers-club\nposition startpos moves e2e4 c7c5\ngo nodes 30000\n");
  CHECK(printed.lines().back() == "bestmove " + best);
}

TEST_CASE("uci reports several lines, a win as a mate, and keeps to searchmoves", "[uci]") {
  CHECK_THAT(run_cli({"uci"}, "setoption name MultiPV value 3\ngo depth 2\n").out,
             says("info depth 2 multipv 3 score cp"));
  CHECK_THAT(run_cli({"uci"}, "position fen B:W14:B9\ngo depth 2\n").out, says("score mate 1"));
  CHECK(run_cli({"uci"}, "go searchmoves 12-16 depth 4\n").lines().back() == "bestmove 12-16");
}

TEST_CASE("a search on a clock ends by itself, and an infinite one only when stopped", "[uci]") {
  CHECK(run_cli({"uci"}, "go btime 200 wtime 999999999 binc 0\n").lines().back().starts_with("bestmove "));
  std::vector<std::string> lines =
      run_cli({"uci"}, "position fen B:W14:B9\ngo infinite\nisready\nstop\n").lines();
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info"); });
  CHECK(lines == std::vector<std::string>{"readyok", "bestmove 9x18"});
}

TEST_CASE("a bad line gets an info string, and no move is given for a refused position", "[uci]") {
  const auto [line, complaint] = GENERATE(table<std::string, std::string>({
      {"dance", "not a command"},
      {"setoption name Colour value red", "no such option"},
      {"setoption name MultiPV value 0", "not from 1 to 500"},
      {"setoption name UCI_Variant value chess", "not checkers, chesskers or chesskers-club"},
      {"position", "startpos or fen"},
      {"position fen B:W33:B1", "not a square"},
      {"go depth many", "depth: it needs a whole number"},
      {"position startpos moves 11-20\ngo depth 1", "the last position was refused\nbestmove 0000"},
  }));
  const Printed printed = run_cli({"uci"}, line + "\nisready\n");
  CHECK(printed.out.starts_with("info string "));
  CHECK_THAT(printed.out, says(complaint));
  CHECK(printed.lines().back() == "readyok");
}

}  // namespace hopscope::test
