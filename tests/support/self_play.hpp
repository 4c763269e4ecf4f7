// Games between the computer's weaker levels, which slip as learners do.
#pragma once

#include "ai/levels.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::test {

// Each side plays at a level from 2 to 6. The seed decides the levels and the game.
inline History learners_game(Game rules, std::uint64_t seed) {
  constexpr int most_plies = 150;
  Random random(seed);
  const auto some_level = [&] {
    ai::SearchSettings settings = ai::level_settings(rules, 2 + static_cast<int>(random.below(5)));
    settings.seed = random.below(1'000'000);
    return settings;
  };
  const std::array players{some_level(), some_level()};
  History game(rules);
  while (!game.outcome() && game.plies() < most_plies)
    game.play(ai::search(game, players[index(game.position().side_to_move())]).move.value());
  return game;
}

}  // namespace hopscope::test
