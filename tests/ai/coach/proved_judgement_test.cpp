// In a solved ending the coach goes by the exact result.
#include "ai/coach/review.hpp"
#include "ai/endings/piece_map.hpp"
#include "ai/endings/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

// The search has too few nodes to see anything.
const ai::SearchBudget& budget_with_tables() {
  static const ai::SearchBudget budget{
      .nodes = 1, .tables = {std::make_shared<ai::endings::Tablebase>(), {.solves_up_to = 3}}};
  return budget;
}

// Only 14-9 lets the win go. The quickest way needs 18 quiet plies.
constexpr std::string_view double_corner = "W:WK14,K19:BK5";

History double_corner_after(int quiet_plies) {
  Setup setup = position(double_corner).setup();
  setup.quiet_plies = quiet_plies;
  return History(Position::from_setup(Game::Checkers, setup).value());
}

ai::Judgement judged_by_tables(const History& game, std::string_view text) {
  return ai::judge(game, move(game.position(), text), budget_with_tables());
}

}  // namespace

TEST_CASE("a move is marked exactly when it changes the result, in both games", "[proved]") {
  const ai::endings::Lookup& lookup = budget_with_tables().tables;
  Random random(17);
  for (const char* fen : {"W:WK14,K19:BK5", "8/8/8/3k4/8/8/8/KN6 w"}) {
    int slips = 0;
    for (int round = 0; round < 4; ++round) {
      for (History game = history(fen); !game.outcome() && game.plies() < 12;) {
        const Move played = random_move(game.position(), random);
        const ai::Judgement judgement = ai::judge(game, played, budget_with_tables());
        const auto before = prove(*lookup.tables, game, lookup.effort).value().in_this_game();
        game.play(played);
        const auto after = prove(*lookup.tables, game, lookup.effort).value().in_this_game();
        REQUIRE(judgement.proved);
        CHECK((before == for_opponent(after) ? judgement.does_as_well()
                                             : judgement.grade >= ai::Grade::Mistake));
        slips += judgement.does_as_well() ? 0 : 1;
      }
    }
    CAPTURE(fen);
    CHECK(slips > 0);
  }
}

TEST_CASE("the coach says what a slip throws away, and then names the moves that kept it", "[proved]") {
  const ai::Explainer explainer{Wording(Game::Checkers)};
  const ai::Judgement slip = judged_by_tables(history(double_corner), "14-9");
  CHECK(slip.grade == ai::Grade::Mistake);
  CHECK(explainer.played(slip).text.starts_with("Proved: 14-9 throws away the win, and it is a draw."));
  CHECK(explainer.better(slip).text ==
        "With 14-10, Black wins in 10. 19-15, 14-18, 14-17, 19-16, 19-24 and 19-23 also keep the win.");
  CHECK(explainer.better(slip).line.size() == 19);
  CHECK(ai::advise(history(double_corner), budget_with_tables()).value().best.score == ai::win_in(19));
}

TEST_CASE("a slower win is a slip only when the quiet plies run out first", "[proved]") {
  CHECK(judged_by_tables(double_corner_after(0), "14-18").does_as_well());
  const ai::Judgement late = judged_by_tables(double_corner_after(61), "14-18");
  CHECK(ai::Explainer(Wording(Game::Checkers))
            .played(late)
            .text.starts_with("Proved: 14-18 throws away the win, and it is a draw by quiet plies."));
  CHECK(late.proved.value().keeping_moves.size() == 2);
}

TEST_CASE("the race is told in the plies that the counter has left", "[proved]") {
  const ai::endings::Lookup& lookup = budget_with_tables().tables;
  const auto race_after = [&](int quiet_plies) {
    return race_sentence(prove(*lookup.tables, double_corner_after(quiet_plies), lookup.effort).value(),
                         Side::Second, Wording(Game::Checkers));
  };
  CHECK(race_after(61) == "Black needs 18 quiet plies, and 19 are left.");
  CHECK(race_after(62) == "Black needs 18 quiet plies, but that many draw the game.");
  CHECK(race_after(70) == "Black needs 18 quiet plies, but only 10 are left.");
}

TEST_CASE("a map is for the piece's owner, and leaves out where the piece cannot stand", "[proved]") {
  const auto map = map_of_piece(budget_with_tables().tables, history("W:WK14,K19:B5"), sq("5"), Side::Second);
  CHECK(map.at(sq("5")).value == ai::endings::Value::Loss);
  CHECK_FALSE(map.contains(sq("14")));
  CHECK_FALSE(map.contains(sq("30")));
  CHECK(map.size() == 26);
}

}  // namespace hopscope::test
