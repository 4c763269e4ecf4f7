// A small engine such as an author might write, for either game, with a switch for each technique and each
// bug. It shares nothing with Hopscope's search, and writes its trace with the installed header.
#pragma once

#include <cstdint>
#include <string>

#include "rules/history.hpp"

namespace hopscope::test {

enum class Bug : std::uint8_t {
  None,
  MovesOutOfTurn,
  SkipsLastMove,
  ForgetsToNegate,
  ReturnsLastScore,
  KeepsWindowUnswapped,
  CutsAtAlpha,
  CutsOnlyAboveBeta,
  SkipsSecondSearch,
  KeyIgnoresPieces,
  TableIgnoresDepth,
  TableIgnoresBound,
  TableKeepsDistance,
  TableNegatesScore,
  EndsGameEarly,
  LoserWins,
  KeepsOldLines,
  IgnoresRepetition,
  DrawsQuietEarly,
  IgnoresQuietPlies,
  EvaluationDrifts,
};

struct ToyStyle {
  bool fails_hard = false;
  bool null_windows = false;
  bool aspires = false;
  bool reduces = false;
  bool passes = false;  // null-move pruning
  bool quiesces = false;
  bool table_narrows = false;  // a bound that settles nothing still narrows the window
  std::size_t recorded_plies = 100;
  std::size_t most_bytes = SIZE_MAX;
  Bug bug = Bug::None;
};

// Deepens from 1 to `depth`, with one table throughout.
std::string toy_trace(const History& game, int depth, const ToyStyle& style);

}  // namespace hopscope::test
