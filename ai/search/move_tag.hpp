// A short name for a move, by which to find it among those generated.
#pragma once

#include <cstdint>

#include "rules/board/move.hpp"

namespace hopscope::ai {

enum class MoveTag : std::uint32_t { None = 0 };

// The squares take the low twelve bits, and only a plain step has no others.
constexpr MoveTag tag_of(const Effect& effect) {
  const std::uint64_t squares = index(effect.from) | index(effect.to) << 6U;
  if (effect.taken == 0 && !effect.promotion) return static_cast<MoveTag>(squares);
  const std::uint64_t promotion = index(effect.promotion.value_or(Kind::King));
  const std::uint64_t taken = (effect.taken * 0x9e3779b97f4a7c15ULL) >> 47U;
  return static_cast<MoveTag>(squares | promotion << 12U | taken << 15U);
}

constexpr bool is_a_step(MoveTag tag) {
  return tag != MoveTag::None && static_cast<std::uint32_t>(tag) >> 12U == 0;
}

constexpr Effect step_tagged(MoveTag tag) {
  const auto squares = static_cast<std::uint32_t>(tag);
  return {.from = static_cast<Square>(squares % square_count), .to = static_cast<Square>(squares >> 6U)};
}

}  // namespace hopscope::ai
