// The search's generator of chesskers chains.
#include <algorithm>
#include <set>
#include <tuple>

#include "ai/chesskers/game.hpp"
#include "ai/games/weights.hpp"
#include "rules/chesskers/moves.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {

TEST_CASE("the search's chains are the rules' routes, merged", "[search][chains]") {
  using Key = std::tuple<Bitboard, Square, Square, std::optional<Kind>>;
  ai::ChesskersGame generator(ai::material_weights(Game::Chesskers));
  int compared = 0;
  int with_long_chains = 0;
  for (int seed = 1; seed <= 60; ++seed) {
    const History played = random_history(seed % 2 == 0 ? Game::Chesskers : Game::ChesskersClub, seed, seed);
    const auto& board = played.position().as<chesskers::Board>();
    ai::BudgetMeter budget({}, {});
    ai::Candidates moves;
    if (!generator.add_captures(board, {.hops = 3000, .stop_at_a_win = false}, budget, moves)) continue;
    ai::ChesskersGame::add_steps(board, moves);
    std::multiset<Key> generated;
    for (const ai::Candidate& each : moves)
      generated.emplace(each.effect.taken, each.effect.from, each.effect.to, each.effect.promotion);
    std::set<Key> legal;
    chesskers::for_each_move(board, [&](const Effect& effect) {
      if ((effect.taken & board.pieces(board.side_to_move(), Kind::King)) == 0)
        legal.emplace(effect.taken, effect.from, effect.to, effect.promotion);
    });
    CAPTURE(played.position().fen());
    CHECK(std::ranges::equal(generated, legal));
    ++compared;
    const auto is_long = [](const ai::Candidate& each) { return count(each.effect.taken) >= 3; };
    with_long_chains += std::ranges::any_of(moves, is_long) ? 1 : 0;
  }
  CHECK(compared >= 40);
  CHECK(with_long_chains >= 10);
}

TEST_CASE("among countless chains the engine finds the one that takes the king", "[search][chains]") {
  const History game = history(huge_positions[0]);
  const ai::SearchResult result = ai::search(game, {.nodes = 1'000'000});
  CHECK(game.outcome_after(result.move.value()) == Outcome{Ending::KingTaken, Side::First});
  CHECK(ai::score_text(result.score) == "wins in 1");
  CHECK_FALSE(result.incomplete);
}

TEST_CASE("a result that rests on ungenerated chains is marked incomplete", "[search][chains]") {
  CHECK(ai::search(history(huge_positions[2]), {.nodes = 20'000}).incomplete);
  CHECK_FALSE(ai::search(History(Game::Chesskers), {.depth = 2}).incomplete);
}

TEST_CASE("asking for the chains that gain loses none of them", "[search][chains]") {
  ai::ChesskersGame generator(ai::material_weights(Game::Chesskers));
  std::size_t compared = 0;
  for (int seed = 1; seed <= 300; ++seed) {
    const History played =
        random_history(seed % 2 == 0 ? Game::Chesskers : Game::ChesskersClub, seed, seed % 50);
    const auto gaining = [&](int least_gain) {
      ai::BudgetMeter budget({}, {});
      ai::Candidates moves;
      const ai::CaptureLimits limits{.hops = 3000, .stop_at_a_win = false, .least_gain = least_gain};
      if (!generator.add_captures(played.position().as<chesskers::Board>(), limits, budget, moves))
        moves.clear();
      return std::ranges::count_if(moves, [](const ai::Candidate& each) { return each.gain > 0; });
    };
    CAPTURE(played.position().fen());
    if (const auto all = gaining(-ai::winning_gain); all > 0) {
      CHECK(gaining(1) == all);
      ++compared;
    }
  }
  CHECK(compared >= 100);
}

}  // namespace hopscope::test
