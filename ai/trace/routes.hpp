// A trace keeps only what each move does, and finding the route of a long chain takes a search of its own.
// So routes are found once.
#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "rules/legal_moves.hpp"

namespace hopscope::ai {

constexpr bool is_long_chain(const Effect& effect) { return count(effect.taken) > 4; }

class Routes {
 public:
  // For the effect of a legal move.
  Move of(const Position& position, const Effect& effect) {
    if (!is_long_chain(effect)) return route_of(position, effect).value();
    const auto [known, is_new] =
        found_.try_emplace({position.key(), effect.taken, effect.from, effect.to, effect.promotion});
    if (is_new) known->second = route_of(position, effect).value();
    return known->second;
  }

 private:
  std::map<std::tuple<PositionKey, Bitboard, Square, Square, std::optional<Kind>>, Move> found_;
};

}  // namespace hopscope::ai
