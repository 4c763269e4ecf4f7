// The one place where a Game becomes the types that search and evaluate it.
#pragma once

#include <type_traits>
#include <variant>

#include "ai/checkers/game.hpp"
#include "ai/chesskers/game.hpp"

namespace hopscope::ai {

using GameType = std::variant<std::type_identity<CheckersGame>, std::type_identity<ChesskersGame>>;
inline constexpr PerFamily<GameType> game_types{std::type_identity<CheckersGame>(),
                                                std::type_identity<ChesskersGame>()};

// Calls `use(std::type_identity<G>())`, where G is the game's SearchableGame.
template <class Use>
decltype(auto) with_game(Game game, Use use) {
  return std::visit(use, game_types[game]);
}

// Calls `use` with a value of the game's features type.
template <class Use>
decltype(auto) with_features_of(Game game, Use use) {
  return with_game(
      game, [&]<class G>(std::type_identity<G>) -> decltype(auto) { return use(typename G::Features{}); });
}

}  // namespace hopscope::ai
