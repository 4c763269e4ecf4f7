#include "rules/notation.hpp"
#include "rules/play/chain.hpp"
#include "rules/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

struct RefusedMove {
  std::string_view fen;
  std::string_view move;
  Reason reason;
  std::string words;
};

ChainEnd end_of(std::string_view fen, std::string_view text) {
  const Move played = move(position(fen), text);
  return Chain::along(position(fen), played, played.length()).end();
}

}  // namespace

TEST_CASE("an illegal move is refused by the rule that it breaks, in words that name the squares") {
  using enum Reason;
  const std::vector<RefusedMove> cases{
      {"B:W15:B", "1-5", GameIsOver, "over"},
      {"B:W21:B1", "2-6", NoPiece, "no piece on 2"},
      {"B:W21:B1", "21-17", NotYourPiece, "Red's turn"},
      {"B:W14:B4,9", "4-8", JumpIsForced, "piece on 9"},
      {"B:W14:B4,9", "9-13", JumpIsForced, "must jump"},
      {"B:W21:B10", "10-6", ForwardOnly, "man never moves backward"},
      {"B:W21:BK4", "4-15", NotItsStep, "one square"},
      {"B:W21:B1,5", "1-5", SquareTaken, "piece on 5"},
      {"B:W21:B1,6", "1x10", OwnPiece, "only enemy pieces"},
      {"B:W14,18:B9", "9x18", LandingTaken, "18 is taken"},
      {"B:W6:B10", "10x1", WrongDirection, "never backward"},
      {"B:W14,23:B9", "9x18", ChainMustGoOn, "from 18 to 27"},
      {"B:W26,27:B22", "22x31x24", ChainHasEnded, "kinged"},
      {"8/8/8/8/1p5R/8/8/8 w", "h4a4", StepNeverWraps, "never crosses an edge"},
      {"8/8/8/8/8/4n3/4P3/8 w", "e2e4", PathBlocked, "e3 is in the way"},
      {"4k3/8/8/8/8/8/8/4K2R w", "O-O", CastlingRightLost, "rook on h1"},
      {"4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", PathBlocked, "b1 is in the way"},
      {"8/4P3/8/8/8/8/8/8 w", "e7e8", PromotionNeeded, "must become"},
      {"8/8/4P3/8/8/8/8/8 w", "e6e7q", NoPromotion, "last rank"},
      {"8/8/8/8/4P3/8/8/8 w", "e4d5tc6", NothingToHop, "nothing on d5"},
      {"8/8/8/1p6/7N/8/8/8 w", "h4b5tc5", OnlyLandingsWrap, "only landings wrap"},
      {"8/8/8/3p4/8/4N3/8/8 w", "e3d5tc6", WrongLanding, "c5 or d6"},
      {"8/8/8/8/3p4/4N3/8/8 w", "e3d4tc5", OutOfReach, "knight's move away"},
      {"8/3p4/8/8/8/3p4/8/3R4 w", "d1d3td4|d4d7td8", LaterHopsNeverSlide, "never slide"},
      {"8/8/4p3/3p4/8/8/8/3R4 w", "d1d5td6|d6e6tf6", WrongDirection, "keeps that direction"},
      {"8/8/8/8/3R4/8/8/3n4 w", "d4d1td8", OwnEdge, "White's own edge"},
      {"4k3/8/8/2Pp4/5p2/6P1/8/4K3 w - d6", "g3f4te5|e5d6tc7", EnPassantFirstOnly, "first hop"},
      {"8/4p3/8/4p3/8/8/8/B7 w", "a1e5tf6|g5e7td8", HopStartsElsewhere, "bishop on f6"},
      {"8/8/6p1/8/p7/1P6/8/8 w", "b3a4th5|h5g6tf7", ChainHasEnded, "crossed an edge"},
  };
  for (const RefusedMove& each : cases) {
    CAPTURE(each.fen, each.move);
    const auto read = read_move(position(each.fen), each.move);
    REQUIRE_FALSE(read);
    REQUIRE(read.error().refusal);
    CHECK(read.error().refusal->reason == each.reason);
    CHECK_THAT(read.error().cause, says(each.words));
  }
}

TEST_CASE("a chain says why it ended") {
  CHECK(end_of("B:W26,27:B22", "22x31") == ChainEnd::Kinged);
  CHECK(end_of("B:W14:B9", "9x18") == ChainEnd::NothingLeft);
  CHECK(end_of("7k/3p4/2P5/8/8/8/8/4K3 w", "c6d7te8n") == ChainEnd::Promoted);
  CHECK(end_of("8/8/8/8/R6p/8/8/8 w", "a4h4ta4") == ChainEnd::CrossedEdge);
  CHECK(end_of("8/4q3/8/4k3/8/8/8/K3R3 w", "e1e5te6") == ChainEnd::TookKing);
  CHECK(end_of("8/4p3/8/4p3/8/8/8/B7 w", "a1e5tf6") == ChainEnd::StoppedByChoice);
}

TEST_CASE("an explanation tells each hop, whose piece fell, and the running balance") {
  const Position from = history(Game::Chesskers, "e4 c5").position();
  const auto sentences = Wording(Game::Chesskers).explanation(from, move(from, "b1d2td3|d3c5tc6|c6b8tb1"));
  REQUIRE(sentences.size() == 4);
  CHECK_THAT(sentences[0], says("its own pawn on d2") && says("Black +1"));
  CHECK_THAT(sentences[1], says("Black's pawn on c5") && says("even"));
  CHECK_THAT(sentences[2], says("crosses the far edge and lands on b1") && says("White +7"));
}

}  // namespace hopscope::test
