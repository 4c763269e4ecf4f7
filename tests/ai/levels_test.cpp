#include "ai/levels.hpp"

#include <set>

#include "tests/ai/searching.hpp"

namespace hopscope::test {

TEST_CASE("a weak level's noise depends on the position and the seed alone", "[levels]") {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    ai::SearchSettings settings = ai::level_settings(game, ai::lowest_level);
    std::set<std::string> choices;
    for (settings.seed = 0; settings.seed < 12; ++settings.seed) {
      choices.insert(chosen(History(game), settings));
      CHECK(ai::search(History(game), settings) == ai::search(History(game), settings));
    }
    CHECK(choices.size() > 2);
  }
}

TEST_CASE("the highest level does not ponder its only move", "[levels]") {
  const History forced = history(Game::Checkers, "11-15 22-18");
  CHECK(ai::search(forced, ai::level_settings(Game::Checkers, ai::highest_level)).nodes < 20'000);
}

}  // namespace hopscope::test
