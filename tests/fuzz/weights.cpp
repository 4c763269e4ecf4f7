// Any text as a weights file: it is refused with a cause, or it can be searched with and written again.
#include "ai/games/weights_file.hpp"
#include "ai/search.hpp"
#include "tests/fuzz/property.hpp"

void hopscope::fuzz::check(const std::string& input) {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    const auto weights = ai::read_weights(input, game);
    if (!weights) {
      require(!weights.error().cause.empty(), "a refusal has a cause");
      continue;
    }
    const ai::SearchSettings settings{.nodes = 50, .weights = std::make_shared<ai::Weights>(*weights)};
    require(ai::search(History(game), settings).move.has_value(), "the engine can play with any weights");
    const auto again = ai::read_weights(ai::write_weights(*weights, game), game);
    require(again && again->features == weights->features, "weights come back from their text");
  }
}
