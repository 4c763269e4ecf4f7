// Checks a move hop by hop, where listing the legal moves would take too long.
#pragma once

#include <optional>

#include "rules/play/chain.hpp"

namespace hopscope::test {

// The rule that the move breaks, if any.
inline std::optional<Refusal> check_move(const Position& position, const Move& move) {
  auto chain = Chain::lift(position, move.from);
  if (!chain) return chain.error();
  for (const Hop& hop : move.hops) {
    if (const auto refusal = chain->check(hop)) return refusal;
    chain->push(hop);
  }
  const auto finished = move.is_step() ? chain->step(move.to, move.promotion) : chain->finish(move.promotion);
  if (!finished) return finished.error();
  if (finished->to != move.to) return Refusal{Reason::NoHopThere, chain->piece(), chain->at(), move.to};
  return std::nullopt;
}

}  // namespace hopscope::test
