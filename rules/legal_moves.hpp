// Whole moves of a position, for callers that can bound how many they take: there may be hundreds of
// millions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope {

// The pieces that have a legal move.
Bitboard movable_pieces(const Position& position);

// Visits the legal moves, piece by piece, until `visit` returns false. Returns whether it saw them all.
bool for_each_legal_move(const Position& position, const std::function<bool(const Move&)>& visit);

// The first `limit` legal moves.
std::vector<Move> legal_moves(const Position& position, std::size_t limit);

// A legal move with this effect, if there is one.
std::optional<Move> route_of(const Position& position, const Effect& effect);

// Counts every route to the given depth, ignoring draws.
std::uint64_t perft(const Position& position, int depth);

}  // namespace hopscope
