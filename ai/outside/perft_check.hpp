// Counts lines of play move by move, and finds where another engine's count parts from the rules'.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "ai/outside/uci_engine.hpp"

namespace hopscope::ai {

// Visits each legal move with the count below it, in the order of their notation, until `visit` returns
// false. Past `most_divided_moves`, each batch of that many is sorted by itself. There is no total if it
// ended early.
std::optional<std::uint64_t> divide(const Position& position, int depth,
                                    const std::function<bool(const MoveCount&)>& visit,
                                    const std::stop_token& stop = {});

struct PerftDifference {
  struct Entry {
    std::string move;
    std::string rule;  // why it is legal, or why it is not
  };

  History game;  // down to the position at fault
  std::vector<Entry> missing;
  std::vector<Entry> extra;
  std::string miscount;  // if the moves are right and only a number is wrong, a sentence on that
};

// The nearest position, within `depth` plies, at which the engine goes wrong. A fault says how it failed to
// answer.
Result<std::optional<PerftDifference>> check_perft(UciEngine& engine, const History& game, int depth);

}  // namespace hopscope::ai
