// Generates the chains of a chesskers position for the search. It merges routes that reach one position,
// charges its hops to the budget, and stops at a cap.
#pragma once

#include <vector>

#include "ai/chesskers/knight_chains.hpp"
#include "rules/basics/processor.hpp"
#include "rules/chesskers/hops.hpp"

namespace hopscope::ai {

class ChainGenerator {
 public:
  // Adds each chain that it finds once, and returns whether it found all that matter. Every first hop is
  // found, whatever the limits. A chain that takes the mover's own king is left out.
  bool add_chains(const chesskers::Board& board, CaptureLimits limits, BudgetMeter& budget,
                  Candidates& moves);

 private:
  struct OpenChain {
    chesskers::Hopper hopper;
    int gain = 0;
  };

  bool add_along_lines(ChainList& list, const chesskers::Board& board, bool for_gain);
  void follow(const OpenChain& chain, ChainList& list, const chesskers::Board& board);

  CodePath path_ = fastest_path();
  Reached reached_;
  std::vector<OpenChain> open_;
  KnightChains knights_;
};

}  // namespace hopscope::ai
