// The engine's judgement of a position without any search, taken apart by term and by piece.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope::ai {

struct TermValue {
  std::string_view name;
  std::string_view explanation;
  std::array<int, 2> by_side{};  // what each side has, for itself

  [[nodiscard]] int value_for(Side side) const {
    return by_side[index(side)] - by_side[index(opponent(side))];
  }
};

struct Evaluation {
  int score = 0;                 // for the side to move
  std::vector<TermValue> terms;  // they add up to the score
  // What the piece on each square is worth to its owner, and what each side has that is no one piece's doing.
  // These add up to the score too.
  std::array<int, square_count> shares{};
  std::array<int, 2> unshared{};
  std::array<int, square_count> placement{};  // the part of each share that is not plain material
  std::array<int, square_count> learned{};    // the part of that which comes from the network
};

// For the side to move. It ignores pending captures, and whether the game is over.
int evaluate(const Position& position);
// The same by the named terms alone, which foresee no tactics.
int evaluate_terms(const Position& position);
Evaluation explain_evaluation(const Position& position);

// A number that changes with any weight.
std::uint64_t weights_fingerprint();

}  // namespace hopscope::ai
