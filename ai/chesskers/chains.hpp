// Generates the chains of a chesskers position for the search, of which there may be hundreds of millions. It
// follows first the chains that lead toward the enemy king or win most, merges routes that reach one
// position, charges its hops to the budget, and stops at a cap.
#pragma once

#include <cstdint>
#include <vector>

#include "ai/search/game.hpp"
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

  // The positions that chains have reached so far.
  class Reached {
   public:
    enum class Before : std::uint8_t { Never, AtAChainsEnd, AndWentOn };

    void clear();
    Before add(const chesskers::Hopper& hopper);

   private:
    struct Slot {
      Bitboard taken = 0;
      std::uint32_t round = 0;  // a slot from an earlier round is free
      Square from{};
      Square at{};
      bool went_on = false;
    };

    Slot& slot_for(Bitboard taken, Square from, Square at);
    void grow();

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t used_ = 0;
    std::uint32_t round_ = 0;
  };

  int follow(const chesskers::Board& board, const OpenChain& chain, Candidates& moves);
  void keep_open(const chesskers::Board& board, const OpenChain& chain);
  int hops_to_king(const chesskers::Board& board, Square knight);

  std::vector<OpenChain> open_;
  std::vector<std::uint64_t> queue_;  // a heap of urgencies, each with its chain's place in `open_`
  Reached reached_;
  // The squares from which a knight might take the king in 1, 2, ... hops.
  std::vector<Bitboard> king_within_;
  bool found_a_win_ = false;
};

// Adds a move for each choice of promotion.
void add_promotions(const Effect& effect, int gain, Candidates& moves);

inline void add_with_promotions(const Effect& effect, int gain, bool promotes, Candidates& moves) {
  promotes ? add_promotions(effect, gain, moves) : add_candidate(moves, effect, gain);
}

}  // namespace hopscope::ai
