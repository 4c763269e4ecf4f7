// The Draw counters panel, through injected input.
#include "tests/imgui_layer/explorer/exploring.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {

TEST_CASE("the quiet-ply gauge links to the move that last reset it", "[explorer]") {
  Exploring at(history(Game::Chesskers, "Nf3 e5 Nc3 Nc6 Nb1"));
  CHECK(at.window.shows("3 of 100"));
  at.window.click(at.in_panel("Draw counters", "1... e5").value().rect.GetCenter());
  CHECK(at.cursor().described().plies() == 2);
  CHECK(at.window.shows("0 of 100"));
}

TEST_CASE("the repetition count links to each earlier time that the position stood", "[explorer]") {
  Exploring at(history(Game::Chesskers, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"));
  CHECK(at.window.shows("3 of 3"));
  CHECK(at.window.shows("Draw. The same position stood for the third time."));
  at.window.click(at.in_panel("Draw counters", "2... Ng8").value().rect.GetCenter());
  CHECK(at.window.shows("2 of 3"));
  at.window.click(at.in_panel("Draw counters", "the start").value().rect.GetCenter());
  CHECK(at.cursor().described().plies() == 0);
  CHECK(at.window.shows("This position is new"));
}

TEST_CASE("the move that would draw is warned of, set apart, and can be played from there", "[explorer]") {
  Exploring at(history(Game::Chesskers, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"));
  CHECK(at.window.shows("Repetition rule:"));
  at.window.click("Enlarge Draw counters");
  const float heading = at.window.find("Quiet plies 7 → 8, third time here: draws the game").rect.Min.y;
  CHECK(heading < at.window.find("After Ng8").rect.Min.y);
  CHECK(at.window.find("After Ng8").rect.Min.y <
        at.window.find("Quiet plies 7 → 8, new position").rect.Min.y);
  CHECK(at.window.shows("draws"));
  at.window.hover("After Ng8");
  CHECK(move_in(at.cursor().preview()) == "f6g8");
  at.window.click("After Ng8");
  CHECK(at.cursor().root().outcome() == Outcome{Ending::Repetition});
}

TEST_CASE("near the quiet-ply limit the panel counts the moves that are left", "[explorer]") {
  Exploring at(history("7k/8/8/8/8/8/P7/4K3 w - - 96 80"));
  at.window.click("Enlarge Draw counters");
  CHECK(at.window.shows("96 of 100"));
  CHECK(at.window.shows("Quiet-move rule: 2 moves left"));
  CHECK(at.window.shows("Quiet plies 96 → 97, new position"));
  CHECK(at.window.shows("Quiet plies 96 → 0, new position"));
}

}  // namespace hopscope::test
