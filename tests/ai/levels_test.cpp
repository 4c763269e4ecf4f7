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

TEST_CASE("a weak level misses a shot now and then, and less often than the one below", "[levels]") {
  const History shot = history("B:W21,23,24,29,32:B3,6,10,15,16");
  const auto finds = [&](int level) {
    ai::SearchSettings settings = ai::level_settings(Game::Checkers, level);
    int found = 0;
    for (settings.seed = 0; settings.seed < 100; ++settings.seed)
      found += chosen(shot, settings) == "15-19" ? 1 : 0;
    return found;
  };
  CHECK(finds(2) < finds(6));
  CHECK(finds(6) < finds(9));
  CHECK(finds(9) > 90);
}

TEST_CASE("the weakest level finishes a won ending", "[levels]") {
  History played = history(GENERATE("W:WK29,K30:BK1", "4k3/8/8/8/8/8/8/3QK3 w"));
  const Side leader = played.position().side_to_move();
  const ai::SearchSettings weakest = ai::level_settings(played.game(), ai::lowest_level);
  while (!played.outcome()) {
    const bool leads = played.position().side_to_move() == leader;
    played.play(ai::search(played, leads ? weakest : ai::SearchSettings{.nodes = 1000}).move.value());
  }
  CHECK(played.outcome()->winner == leader);
}

TEST_CASE("the adaptive level leaps from the third win on, until a loss", "[levels]") {
  std::vector<int> levels;
  ai::AdaptiveLevel computer;
  for (const bool won : {true, true, true, true, false, true, true, true, true}) {
    computer = computer.after_game(won);
    levels.push_back(computer.level);
  }
  CHECK(levels == std::vector{4, 5, 7, 9, 8, 9, 10, 12, 12});
}

}  // namespace hopscope::test
