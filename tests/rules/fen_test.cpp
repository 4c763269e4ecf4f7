#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

std::string fen_fault(std::string_view fen) {
  const auto read = Position::from_fen(game_of_fen(fen), fen);
  return read ? "accepted" : read.error().message();
}

}  // namespace

TEST_CASE("a checkers FEN may have its lists in either order, ranges, spaces, lower case and a final dot") {
  CHECK(position("B:W21-32:B1-12").fen() == Position::start(Game::Checkers).fen());
  CHECK(position(" b : b k9, 2 ,1 : w k30,21-22 . ").fen() == "B:W21,22,K30:B1,2,K9");
  CHECK(position("W:W:B5").fen() == "W:W:B5");
}

TEST_CASE("a man on its far row is read as a king, with a note") {
  std::vector<std::string> notes;
  CHECK(Position::from_fen(Game::Checkers, "B:W2:B9", &notes)->fen() == "B:WK2:B9");
  REQUIRE(notes.size() == 1);
  CHECK_THAT(notes[0], says("man on 2"));
}

TEST_CASE("a bad checkers FEN is refused with the part and the cause") {
  CHECK_THAT(fen_fault("X:W21:B1"), says("side to move: \"X\" is neither B nor W"));
  CHECK_THAT(fen_fault("B:W33:B1"), says("the W list: \"33\" is not a square from 1 to 32"));
  CHECK_THAT(fen_fault("B:W21:B1,21"), says("the B list: square 21 is given twice"));
  CHECK_THAT(fen_fault("B:W32-21:B1"), says("runs backward"));
  CHECK_THAT(fen_fault("B:W21:B1-13"), says("there are 13, and a side has at most 12"));
  CHECK_THAT(fen_fault("B"), says("the W and B lists: they are missing"));
}

TEST_CASE("the last four fields of a chess FEN have defaults") {
  CHECK(position("4k3/8/8/8/8/8/8/4K3 b").fen() == "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
}

TEST_CASE("an en passant square is kept only if the capture is legal") {
  CHECK(position("4k3/8/8/3pP3/8/8/8/4K3 w - d6").setup().en_passant == sq("d6"));
  CHECK_FALSE(position("4k3/8/8/3p4/8/8/8/4K3 w - d6").setup().en_passant);
  CHECK_FALSE(position("4k3/2p5/8/3pP3/8/8/8/4K3 w - d6").setup().en_passant);
}

TEST_CASE("a bad chess FEN is refused with the part and the cause") {
  CHECK_THAT(fen_fault("8/8/8 w"), says("8 ranks"));
  CHECK_THAT(fen_fault("8/7/8/8/8/8/8/8 w"), says("rank 7: \"7\" covers 7 squares"));
  CHECK_THAT(fen_fault("8/8/8/8/8/8/8/7X w"), says("rank 1: \"X\" is neither a piece"));
  CHECK_THAT(fen_fault("8/8/8/8/8/8/8/8"), says("side to move: it is missing"));
  CHECK_THAT(fen_fault("4k3/8/8/8/8/8/8/K3K3 w"), says("White's pieces: there are 2 kings"));
  CHECK_THAT(fen_fault("pppppppp/pppppppp/p7/8/8/8/8/8 w"), says("Black's pieces: there are 17"));
  CHECK_THAT(fen_fault("P7/8/8/8/8/8/8/8 w"), says("a8: a pawn cannot stay on its last rank"));
  CHECK_THAT(fen_fault("4k3/8/8/8/8/8/8/4K3 w K"),
             says("castling rights: this castling needs White's king on e1 and rook on h1"));
  CHECK_THAT(fen_fault("4k3/8/8/8/8/8/8/4K3 w - d6"), says("en passant square: no pawn"));
  CHECK_THAT(fen_fault("4k3/8/8/8/8/8/8/4K3 w - - -1 1"), says("half-move clock"));
}

}  // namespace hopscope::test
