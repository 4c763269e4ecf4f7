// A line that the engine expects, cut to the part that shows something and ended where the material can be
// counted.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/coach/material_change.hpp"
#include "ai/endings/solution.hpp"
#include "ai/search.hpp"

namespace hopscope::ai {

inline constexpr std::uint64_t coach_nodes = 200'000;

// The limit on each search. Discard whatever comes of one that was stopped.
struct SearchBudget {
  std::uint64_t nodes = coach_nodes;
  std::stop_token stop;
  endings::Lookup tables;  // where they reach, they take the place of searching
};

struct Forecast {
  enum class End : std::uint8_t {
    Quiet,     // in a position where the side to move has no capture worth making
    GameOver,  // as `outcome` says
    Open,      // no quiet position matches the score, so nothing is claimed
  };

  std::vector<Move> line;  // never empty
  int score = 0;           // for the side that makes the first move
  End end = End::Open;
  std::optional<Outcome> outcome;
  MaterialChange material;
  bool incomplete = false;  // somewhere the search met more chains than it could try

  [[nodiscard]] const Move& move() const { return line.front(); }
  [[nodiscard]] bool wins_material(Side side) const {
    return end == End::Quiet && material.gain(side) >= notable_gain;
  }
};

// The capture or promotion that a short search prefers, if it prefers one.
std::optional<Move> move_due(const History& history);
void play_captures_due(History& history);
// Whether no jump is forced, and a short search prefers a move that leaves the material alone.
bool is_quiet(const History& history);

// Takes a line that a search found from the end of `history`.
Forecast forecast_of(const History& history, const ScoredLine& found);

}  // namespace hopscope::ai
