#include "ai/coach/account.hpp"

#include "ai/levels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {

TEST_CASE("a weak level's account has an honest score, however it misjudges", "[account]") {
  const History game = history(Game::Checkers, "11-15 22-18");
  const ai::Trace trace = ai::trace_search(game, ai::level_settings(game.game(), ai::lowest_level));
  REQUIRE(std::abs(trace.result().score) > 50);
  const Wording words(game.game());
  const ai::Account account = ai::account_of(trace, words, Notation::Canonical);
  CHECK(ai::standing_text(game.game(), Side::First, account.honest_score, words) == "the game is level");
  CHECK(account.reason == "It had no other move.");
  CHECK(account.considered == 1);
}

TEST_CASE("an account lists each move once, with the choice first", "[account]") {
  const History game(Game::Chesskers);
  const ai::Trace trace = ai::trace_search(game, {.depth = 3});
  const ai::Account account = ai::account_of(trace, Wording(game.game()), Notation::Casual);
  CHECK(account.candidates.front().move == trace.result().move);
  CHECK(account.honest_score == trace.result().score);
  CHECK(account.reason == "It looked 3 turns ahead, and liked this move best.");
  for (const auto& candidate : account.candidates)
    CHECK(std::ranges::count(account.candidates, candidate.move, &ai::Account::Candidate::move) == 1);
}

TEST_CASE("scores and handicaps are put in men or pawns", "[account]") {
  const Wording words(Game::Chesskers);
  CHECK(ai::standing_text(Game::Chesskers, Side::First, -310, words) ==
        "Black stands better, by about 3 pawns");
  CHECK(ai::standing_text(Game::Chesskers, Side::Second, ai::loss_in(4), words) == "White can force a win");
  CHECK(ai::handicap_text(Game::Checkers, {.techniques = ai::Techniques::plain_alpha_beta(), .noise = 35}) ==
        "errs on purpose: it misjudges each position by up to 0.35 of a man, and this time overlooks "
        "exchanges");
  CHECK(ai::handicap_text(Game::Checkers, {.depth = 1, .noise = 35})
            .ends_with("this time looks only one move ahead"));
  CHECK(ai::handicap_text(Game::Checkers, ai::level_settings(Game::Checkers, 10)).empty());
}

}  // namespace hopscope::test
