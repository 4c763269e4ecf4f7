#include "posix/disk_files.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

Printed uci_given_file(const std::string& name) {
  return run_cli({"uci"}, posix::DiskFiles().read(source_path("tests/data/uci/" + name), 1000).value());
}

// The first word of each line that is not `info`, and the null move where there is one.
std::string answers_in(const Printed& printed) {
  std::string answers;
  for (const std::string& line : printed.lines()) {
    if (!line.starts_with("info "))
      answers += (line.ends_with(" 0000") ? line : line.substr(0, line.find(' '))) + ";";
  }
  return answers;
}

}  // namespace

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

TEST_CASE("go mate finds a quiet win that the engine's own search passes over", "[uci]") {
  CHECK_THAT(uci_given_file("mate-in-two.uci").out, says("score mate 2 ") && says("\nbestmove 6-1\n"));
}

TEST_CASE("a pondering search gives its move only after ponderhit or stop", "[uci]") {
  CHECK(answers_in(uci_given_file("ponder.uci")) == "bestmove;");
  const std::string release = GENERATE("ponderhit", "stop");
  std::string waiting;
  for (int i = 0; i < 2000; ++i) waiting += "debug off\n";
  CHECK(answers_in(run_cli({"uci"}, "go ponder depth 1 btime 1\n" + waiting + "isready\n" + release)) ==
        "readyok;bestmove;");
  CHECK_THAT(run_cli({"uci"}, "setoption name Ponder value true\ngo depth 3\n").lines().back(),
             says(" ponder 2"));
}

TEST_CASE("words that mean nothing are skipped", "[uci]") {
  const Printed printed = uci_given_file("unknown-words.uci");
  CHECK(answers_in(printed) == "readyok;bestmove;");
  CHECK_THAT(printed.out, says("info depth 3 ") && !says("info depth 4 "));
  CHECK(run_cli({"uci"}, "position the fen B:W14:B9\ngo depth 1\n").lines().back() == "bestmove 9x18");
}

TEST_CASE("commands are heard while a second go waits, and each go is answered in its turn", "[uci]") {
  CHECK(answers_in(uci_given_file("second-go-then-stop.uci")) == "readyok;bestmove;bestmove;");
  const Printed piped =
      run_cli({"uci"}, "go depth 9\ngo depth many\nposition fen B:W14:B9\ngo infinite\ngo depth 1\n");
  CHECK(answers_in(piped) == "bestmove;bestmove 0000;bestmove;bestmove;");
  CHECK_THAT(piped.out, says("info depth 9 "));
}

TEST_CASE("a line of over 1 MiB is refused, and one that may never end ends the session", "[uci]") {
  const std::string fits = "isready" + std::string((1U << 20U) - 7, ' ');
  CHECK(run_cli({"uci"}, fits + "\n" + fits).out == "readyok\nreadyok\n");
  const Printed printed = run_cli({"uci"}, "position startpos " + fits + " quit\ngo depth 1\nisready\n");
  CHECK(printed.out.starts_with("info string a line may be at most 1 MiB\n"));
  CHECK(answers_in(printed) == "bestmove 0000;readyok;");
  CHECK(run_cli({"uci"}, std::string(18U << 20U, 'x')).status == 1);
}

TEST_CASE("a bad line gets an info string, and no move is given for a refused position", "[uci]") {
  const auto [line, complaint] = GENERATE(table<std::string, std::string>({
      {"dance", "not a command"},
      {"setoption name Colour value red", "no such option"},
      {"setoption name MultiPV value 0", "not from 1 to 500"},
      {"setoption name UCI_Variant value chess", "not checkers, chesskers or chesskers-club"},
      {"position", "startpos or fen"},
      {"position startpos 11-15", "and then moves"},
      {"go searchmoves 11-20 depth 1", "bestmove 0000"},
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
