// Encodes a board as the network's inputs. A game sorts its pieces into planes, and each square of each plane
// is one input. The board is always seen as the side to move sees it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "ai/evaluation/network.hpp"
#include "rules/board/bitboard.hpp"
#include "rules/board/piece.hpp"

namespace hopscope::ai {

template <class Features>
constexpr std::uint16_t input_of(int stage, std::size_t plane, Square square, Side mover) {
  const std::size_t seen = index(square) ^ (mover == Side::First ? 0 : Features::other_sides_view);
  return static_cast<std::uint16_t>(stage * Features::inputs + plane * square_count + seen);
}

// From 0 on a nearly empty board.
template <class Features>
int phase_of(const typename Features::Board& board) {
  return std::clamp((count(board.occupied()) - 1) * phase_count / Features::pieces_at_the_start, 0,
                    phase_count - 1);
}

}  // namespace hopscope::ai
