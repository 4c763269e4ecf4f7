// Positions and small helpers that the engine's tests share.
#pragma once

#include <string>
#include <vector>

#include "ai/trace/trace.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {

// A seeded random game, stopped short of its end.
inline History random_history(Game game, std::uint64_t seed, int plies) {
  Random random(seed);
  History played(game);
  while (played.plies() < plies) {
    const Move next = random_move(played.position(), random, 80);
    if (played.outcome_after(next)) break;
    played.play(next);
  }
  return played;
}

inline std::string chosen(const History& game, const ai::SearchSettings& settings) {
  return write_move(game.position(), ai::search(game, settings).move.value());
}

inline bool is_legal_line(Position from, const std::vector<Move>& line) {
  for (const Move& next : line) {
    if (check_move(from, next)) return false;
    from = from.after(next);
  }
  return true;
}

}  // namespace hopscope::test
