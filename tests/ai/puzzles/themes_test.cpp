// The ideas that are recognised in a solution.
#include "ai/puzzles/themes.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

std::string themes_in(std::string_view fen, std::string_view moves) {
  const History line = history(fen, moves);
  std::string ids;
  for (const ai::PuzzleTheme theme : ai::themes_of(line.start(), line.moves()))
    ids.append(ids.empty() ? "" : " ").append(ai::facts(theme).id);
  return ids;
}

}  // namespace

TEST_CASE("a checkers shot is named by how many pieces are given and taken", "[puzzles]") {
  CHECK(themes_in("B:W15,16,20:B3,8,14", "8-11 16x7 3x10x19") == "two-for-one");
  CHECK(themes_in("B:W15,16,20,24:B3,8,14", "8-11 16x7 3x10x19x28") == "three-for-one chain");
  CHECK(themes_in("W:W17,26,30,32:B10,18,24,28", "17-14 10x17 26-22 18x25 30x21x14 24-27 32x23") ==
        "three-for-two");
  CHECK(themes_in("B:W16,20:B3,8", "8-11 16x7 3x10") == "shot");
}

TEST_CASE("in an in-and-out a man is kinged by a jump, and must then jump out", "[puzzles]") {
  CHECK(themes_in("W:W16,26,27,29,32:B7,15,21", "29-25 21x30 16-12 30x23 27x18x11x2")
            .starts_with("in-and-out"));
  // A piece that is a king already does not stop on the back row.
  CHECK(themes_in("W:W16,26,27,29,32:B7,15,K21", "29-25 21x30x23 27x18x11x2").starts_with("three-for-two"));
}

TEST_CASE("a king between two pieces is the breeches, two threats are a fork, and one is a squeeze",
          "[puzzles]") {
  CHECK(themes_in("B:W7,14:BK15,20", "15-10 7-2 10x17") == "breeches");
  CHECK(themes_in("B:W7,8,9:BK15,19,K26", "15-11 7-2 11x4") == "fork");
  CHECK(themes_in("B:W10,K16:BK9,K18", "18-15 16-12 15x6") == "squeeze");
  CHECK(themes_in("W:W7,13,21:B6,14,K31", "7-2 6-9 13x6") == "trap");
}

TEST_CASE("chesskers has forks too, and chains that wrap or hop over their own side", "[puzzles]") {
  CHECK(themes_in("7k/8/8/1b3n2/8/8/8/K2R4 w - - 0 1", "d1d5 f5h6 d5b5ta5") == "fork");
  CHECK(themes_in("7k/8/8/8/8/8/8/K6R w - - 0 1", "h1h8th1") == "king-hunt wrap");
  CHECK(themes_in("7k/8/8/8/3n4/8/3P4/K2R4 w - - 0 1", "d1d2td3|d3d4td5") == "scaffolding");
}

}  // namespace hopscope::test
