// About how many hops a knight needs to take the enemy king. It forgets that the pieces hopped over leave the
// board.
#pragma once

#include <algorithm>
#include <array>

#include "rules/chesskers/board.hpp"
#include "rules/chesskers/geometry.hpp"

namespace hopscope::ai {

class KingDistance {
 public:
  explicit KingDistance(const chesskers::Board& board) {
    const Bitboard victims = board.occupied() & ~board.pieces(Kind::King);
    for (Bitboard near = knights_taking_king(board); Bitboard & squares : within_) {
      squares = near;
      near |= knights_landing_on(near & ~board.occupied(), victims);
    }
  }

  [[nodiscard]] int hops_from(Square knight) const {
    return 1 + static_cast<int>(
                   std::ranges::count_if(within_, [&](Bitboard near) { return !has(near, knight); }));
  }

 private:
  // The squares from which a knight could hop, in one quadrant, over one of `victims` onto one of `landings`.
  template <Direction Sideways, Direction Lengthways, Direction Diagonal>
  static Bitboard knights_behind(Bitboard victims, Bitboard landings) {
    const Bitboard corner =
        stepped<Diagonal>(victims & (stepped<Sideways>(landings) | stepped<Lengthways>(landings)));
    return stepped<Sideways>(corner) | stepped<Lengthways>(corner);
  }

  static Bitboard knights_landing_on(Bitboard landings, Bitboard victims) {
    using enum Direction;
    return knights_behind<East, North, NorthEast>(victims, landings) |
           knights_behind<West, North, NorthWest>(victims, landings) |
           knights_behind<East, South, SouthEast>(victims, landings) |
           knights_behind<West, South, SouthWest>(victims, landings);
  }

  // The squares from which a knight of the mover's could take the enemy king.
  static Bitboard knights_taking_king(const chesskers::Board& board) {
    Bitboard squares = 0;
    for (const Square king : squares_of(board.pieces(opponent(board.side_to_move()), Kind::King))) {
      for (const Square from : squares_of(chesskers::reach(king).knight)) {
        for (const Direction way : chesskers::knight_landing_directions(from, king)) {
          const chesskers::Landing& landing = chesskers::landing_beyond(king, way, board.side_to_move());
          if (!landing.over_own_edge && !has(board.occupied(), landing.square)) squares |= bit(from);
        }
      }
    }
    return squares;
  }

  std::array<Bitboard, 6> within_{};  // the squares from which it takes at most 1, 2, ... hops
};

}  // namespace hopscope::ai
