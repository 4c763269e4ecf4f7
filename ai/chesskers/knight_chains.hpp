// The chains of the mover's knights, of which there may be hundreds of millions. It follows the first few
// breadth first, which is usually all, and then those that lead toward the enemy king or win most.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "ai/chesskers/chain_list.hpp"
#include "ai/chesskers/king_distance.hpp"
#include "rules/chesskers/knight_marks.hpp"

namespace hopscope::ai {

class KnightChains {
 public:
  // Returns whether it found them all.
  bool add_to(ChainList& list, const chesskers::Board& board) {
    std::size_t first = 0;
    std::size_t end = 0;
    const auto keep_if_open = [&] { end += static_cast<std::size_t>(forks_[end].marks != 0); };
    for (const Square from : squares_of(board.pieces(board.side_to_move(), Kind::Knight))) {
      forks_[end] = {.marks = marks_at(from, board, bit(from)), .from = from, .at = from};
      keep_if_open();
    }
    for (std::size_t hops = 0; first < end && hops < hops_in_order; ++hops) {
      forks_[end] = follow_first_mark(forks_[first], list, board);
      keep_if_open();
      first += static_cast<std::size_t>(forks_[first].marks == 0);
    }
    return first == end || add_the_most_urgent(first, end, list, board);
  }

 private:
  // A chain, and the hops from its end that are still to be followed.
  struct Fork {
    Bitboard taken = 0;
    Bitboard marks = 0;
    int gain = 0;
    Square from{};
    Square at{};
  };

  static constexpr std::size_t most_knights = 16;
  static constexpr std::size_t hops_in_order = 16 * most_knights;  // every first hop is among them

  static Bitboard marks_at(Square at, const chesskers::Board& board, Bitboard gone) {
    const Side us = board.side_to_move();
    const auto [sideways, lengthways] = chesskers::knight_victims(at, us, board.occupied() & ~gone);
    const Bitboard own_king = board.pieces(us, Kind::King);
    return chesskers::marks_of(sideways & ~own_king, lengthways & ~own_king);
  }

  static Fork follow_first_mark(Fork& fork, ChainList& list, const chesskers::Board& board) {
    const chesskers::MarkedHop hop = chesskers::marked_hop(fork.at, lowest(fork.marks));
    fork.marks &= fork.marks - 1;
    const Effect chain{.taken = fork.taken | bit(hop.over), .from = fork.from, .to = hop.to};
    const int gain = list.gain_after(fork.gain, hop.over);
    const bool goes_on = list.add(chain, gain, !hop.wraps && gain != winning_gain);
    const Bitboard marks = marks_at(hop.to, board, chain.taken | bit(chain.from));
    return {chain.taken, marks * Bitboard{goes_on}, gain, chain.from, chain.to};
  }

  [[gnu::noinline]] bool add_the_most_urgent(std::size_t first, std::size_t end, ChainList& list,
                                             const chesskers::Board& board) {
    const KingDistance distance(board);
    const auto enqueue = [&](std::size_t place) {
      constexpr int cost_of_a_hop = 400;
      const int urgency =
          (1 << 20) + forks_[place].gain - cost_of_a_hop * distance.hops_from(forks_[place].at);
      queue_.push_back(static_cast<std::uint64_t>(urgency) << 32U | ~static_cast<std::uint32_t>(place));
      std::ranges::push_heap(queue_);
    };
    queue_.clear();
    while (first < end) enqueue(first++);
    while (!queue_.empty() && list.allows_more()) {
      std::ranges::pop_heap(queue_);
      Fork fork = forks_[~static_cast<std::uint32_t>(queue_.back())];
      queue_.pop_back();
      while (fork.marks != 0) {
        if (end == forks_.size()) forks_.resize(2 * end);
        forks_[end] = follow_first_mark(fork, list, board);
        if (forks_[end].marks != 0) enqueue(end++);
      }
    }
    return queue_.empty();
  }

  std::vector<Fork> forks_ = std::vector<Fork>(most_knights + hops_in_order + 1);
  std::vector<std::uint64_t> queue_;  // a heap of urgencies, each with its fork's place
};

}  // namespace hopscope::ai
