// Counts the chains of a side's knights, which are most of the moves on a full board.
#pragma once

#include <cstdint>

#include "rules/basics/processor.hpp"
#include "rules/chesskers/board.hpp"
#include "rules/chesskers/fork_queue.hpp"
#include "rules/chesskers/knight_marks.hpp"

namespace hopscope::chesskers {

template <Side Us>
class KnightRoutes {
 public:
  explicit KnightRoutes(const Board& board) : kings_(board.pieces(Kind::King)) {}

  // A lifted knight, among these pieces.
  void add(Square at, Bitboard pieces) { forks_.join(arrive(at, pieces)); }

  HOPSCOPE_ON_PATH std::uint64_t count() {
    forks_.drain([&](const Fork& fork, Square mark) {
      const MarkedHop hop = marked_hop(fork.at, mark);
      return arrive(hop.to, fork.pieces ^ bit(hop.over));
    });
    return routes_;
  }

 private:
  struct alignas(32) Fork {
    Bitboard pieces;
    Square at;
    Bitboard marks;
  };

  static constexpr Bitboard side_edges = file_squares(0) | file_squares(board_size - 1);
  static constexpr Bitboard end_edges = rank_squares(0) | rank_squares(board_size - 1);

  // Counts the hops from a square. Those that take a king or cross an edge end their chain, and are not
  // marked.
  Fork arrive(Square at, Bitboard pieces) {
    const auto [sideways, lengthways] = knight_victims(at, Us, pieces);
    routes_ += hopscope::count(marks_of(sideways, lengthways));
    return {pieces, at, marks_of(sideways & ~kings_ & ~side_edges, lengthways & ~kings_ & ~end_edges)};
  }

  Bitboard kings_;
  std::uint64_t routes_ = 0;
  ForkQueue<Fork> forks_;
};

}  // namespace hopscope::chesskers
