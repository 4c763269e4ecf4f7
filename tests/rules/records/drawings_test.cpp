#include "rules/records/drawings.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {

TEST_CASE("other programs' arrows and marks are read, and leave the words", "[records][drawings]") {
  const DrawnComment read =
      read_drawings(Game::Chesskers, "Look [%csl Rd5] here [%cal Ge2e4,\nBg1f3][%clk 0:01:00]");
  CHECK(read.words == "Look here [%clk 0:01:00]");
  CHECK(read.drawings == Drawings{{Ink::Red, sq("d5"), sq("d5")},
                                  {Ink::Green, sq("e2"), sq("e4")},
                                  {Ink::Blue, sq("g1"), sq("f3")}});
}

TEST_CASE("a checkers arrow is read by number or algebraically, and written with two digits",
          "[records][drawings]") {
  const std::string entry = GENERATE("Y0914", "Y9-14", "y914", "Y9x14", "Yg3f4");
  CHECK(write_drawings(Game::Checkers, read_drawings(Game::Checkers, "[%cal " + entry + "]").drawings) ==
        "[%cal Y0914]");
}

TEST_CASE("a command that cannot be read in full stays text", "[records][drawings]") {
  const std::string comment = GENERATE("[%cal G112]", "[%cal G0914,G3340]", "[%csl Q9]", "[%csl Ga2]",
                                       "[%cal G0914", "[%cal G]", "[%", "[%[%]", "[%wrap S0914]");
  const DrawnComment read = read_drawings(Game::Checkers, comment);
  CHECK(read.words == comment);
  CHECK(read.drawings.empty());
}

TEST_CASE("every arrow on the torus is read back going the way that it was drawn", "[records][drawings]") {
  for (int files = 1 - board_size; files < board_size; ++files) {
    for (int ranks = 1 - board_size; ranks < board_size; ++ranks) {
      const Drawings drawn{Drawing::reaching(Ink::Blue, sq("g2"), {files, ranks})};
      CHECK(drawn.front().reach() == Offset{files, ranks});
      CHECK(read_drawings(Game::Chesskers, write_drawings(Game::Chesskers, drawn)).drawings == drawn);
    }
  }
}

TEST_CASE("a command may have a word processor's spaces", "[drawings]") {
  CHECK(read_drawings(Game::Checkers, "[%cal\u00A0G1115]").drawings.size() == 1);
}

}  // namespace hopscope::test
