// Sifts the mover's sliders and king, all at once, for those whose chains are worth generating.
#pragma once

#include <array>

#include "rules/chesskers/hops.hpp"

namespace hopscope::ai {

// It names every one that has a hop, and now and then one that has none. With `for_gain`, it may leave out
// those that can only hop a piece of their own side and stop.
inline Bitboard likely_hoppers(const chesskers::Board& board, bool for_gain) {
  using namespace chesskers;
  const Side us = board.side_to_move();
  const Bitboard empty = ~board.occupied();
  const Bitboard king = board.pieces(us, Kind::King);
  const auto sliders_going = [&](Direction way) {
    return board.pieces(us, Kind::Queen) |
           board.pieces(us, includes(diagonals, way) ? Kind::Bishop : Kind::Rook);
  };

  std::array<Bitboard, direction_count> victims{};
  std::array<Bitboard, direction_count> takeoffs{};
  for_each_direction(any_direction, [&]<Direction Way>() {
    // A slider that goes round the edge can land on the square that it left.
    const Bitboard landings = empty | (sliders_going(Way) & ~stepped<Way>(~Bitboard{0}));
    victims[index(Way)] = board.occupied() & ~king & with_room_beyond<Way>(landings, us);
    takeoffs[index(Way)] = stepped<reversed(Way)>(victims[index(Way)]);
  });

  Bitboard hoppers = 0;
  for_each_direction(any_direction, [&]<Direction Way>() {
    const auto wanted_by = [&](Kind kind) {
      if (!for_gain) return victims[index(Way)];
      Bitboard onward = 0;
      for_each_direction(onward_directions(board.game(), {us, kind}, Way),
                         [&]<Direction Next>() { onward |= takeoffs[index(Next)]; });
      return victims[index(Way)] & (board.pieces(opponent(us)) | stepped<reversed(Way)>(onward));
    };
    hoppers |= (sliders_going(Way) & sight_of_all<reversed(Way)>(wanted_by(Kind::Queen), empty)) |
               (king & stepped<reversed(Way)>(wanted_by(Kind::King)));
  });
  return hoppers;
}

}  // namespace hopscope::ai
