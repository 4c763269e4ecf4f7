// All the hops that a knight has, as one set with a mark for each. How many there are is as good as random,
// so code that must be quick keeps such sets in a queue instead of looping over each.
#pragma once

#include <array>
#include <bit>

#include "rules/chesskers/geometry.hpp"

namespace hopscope::chesskers {

// A knight's victims are all of one colour, so a lengthways hop is marked on the square above its victim.
constexpr Bitboard marks_of(Bitboard sideways, Bitboard lengthways) {
  return sideways | std::rotl(lengthways, board_size);
}

struct alignas(4) MarkedHop {
  Square over{};
  Square to{};
  bool wraps = false;
};

inline constexpr auto marked_hop_table = [] {
  std::array<std::array<MarkedHop, square_count>, square_count> table{};
  for (const Square from : all_squares) {
    for (const Square over : squares_of(reach(from).knight)) {
      for (Square mark = over; const Direction way : knight_landing_directions(from, over)) {
        const Landing& landing = landing_beyond(over, way, Side::First);
        table[index(from)][index(mark)] = {over, landing.square, landing.wraps};
        mark = wrapped(over, {0, 1});
      }
    }
  }
  return table;
}();

constexpr const MarkedHop& marked_hop(Square from, Square mark) {
  return marked_hop_table[index(from)][index(mark)];
}

}  // namespace hopscope::chesskers
