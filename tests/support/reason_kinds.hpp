// Names for the kinds of reason that the coach gives, to count them by.
#pragma once

#include <array>
#include <string_view>

#include "ai/coach/claims.hpp"

namespace hopscope::test {

inline std::string_view kind_of(const ai::Claim& claim) {
  constexpr std::array<std::string_view, std::variant_size_v<ai::Claim>> kinds{
      "the game ends",   "material lost",   "a trade when behind", "king attacked", "a threat",
      "a piece trapped", "let through",     "back row opened",     "moves run out", "the opposition",
      "ground given",    "a man sidelined", "a man backed up",     "a piece freed", "a threat parried",
      "a chance missed", "a loss avoided",  "the only move"};
  return kinds[claim.index()];
}

inline std::string_view kind_of(const ai::Grounds& grounds) {
  return grounds.claims.empty() ? "no reason" : kind_of(grounds.claims.front());
}

}  // namespace hopscope::test
