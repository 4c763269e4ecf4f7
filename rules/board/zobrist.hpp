// The random numbers whose exclusive-or is a position's key.
#pragma once

#include <array>
#include <cstdint>

#include "rules/basics/random.hpp"
#include "rules/board/piece.hpp"

namespace hopscope {

// Equal for positions that count as the same one under the repetition rule.
using PositionKey = std::uint64_t;

namespace zobrist {

using SquareKeys = std::array<PositionKey, square_count>;

struct Keys {
  std::array<std::array<SquareKeys, kind_count>, 2> pieces{};
  SquareKeys castling_rook{};
  SquareKeys en_passant{};
  PositionKey second_to_move = 0;
};

inline constexpr Keys keys = [] {
  Keys result;
  Random random(1);
  const auto fill = [&](SquareKeys& squares) {
    for (PositionKey& key : squares) key = random.next();
  };
  for (auto& side : result.pieces) {
    for (SquareKeys& kind : side) fill(kind);
  }
  fill(result.castling_rook);
  fill(result.en_passant);
  result.second_to_move = random.next();
  return result;
}();

constexpr PositionKey of(Piece piece, Square square) {
  return keys.pieces[index(piece.side)][index(piece.kind)][index(square)];
}

}  // namespace zobrist
}  // namespace hopscope
