// The hops that a count of chains has still to follow.
#pragma once

#include <array>

#include "rules/basics/processor.hpp"
#include "rules/board/bitboard.hpp"

namespace hopscope::chesskers {

// How many hops a piece has is as good as random, and a loop over them is mispredicted at nearly every
// square. So they wait in a queue, and one loop with no other branch works through it. A `Fork` is a point in
// a chain, with a square in its `marks` for each hop to be followed from there.
template <class Fork>
class ForkQueue {
 public:
  void join(const Fork& fork) {
    forks_[end_ % room] = fork;
    end_ += static_cast<unsigned>(fork.marks != 0);
  }

  // Calls `follow(fork, mark)` for each hop, and queues the fork that it returns.
  template <class Follow>
  HOPSCOPE_ON_PATH void drain(Follow follow) {
    for (unsigned first = 0; first != end_;) {
      // A full queue goes depth first, which adds no more than one fork for each piece on the board.
      Fork fork = forks_[(end_ - first < room / 2 ? first++ : --end_) % room];
      const Square mark = lowest(fork.marks);
      fork.marks &= fork.marks - 1;
      join(fork);
      join(follow(fork, mark));
    }
    end_ = 0;
  }

 private:
  static constexpr unsigned room = 256;

  unsigned end_ = 0;
  std::array<Fork, room> forks_;
};

}  // namespace hopscope::chesskers
