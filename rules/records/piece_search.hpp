// Searches for something less than a whole position: its material, or a pattern of a few pieces. Both are
// written as the first player's pieces, then "v", then the second player's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "rules/play/position.hpp"

namespace hopscope {

// Each piece on each square has a weight, and a position passes if its weights add up to `sum`. A move
// changes few of them, so a game can be tested without a board.
struct PieceTest {
  static constexpr std::size_t terms = both_sides.size() * kind_count * square_count;
  static constexpr std::size_t term(Piece piece, Square square) {
    return (index(piece.side) * kind_count + index(piece.kind)) * square_count + index(square);
  }

  std::array<std::uint64_t, terms> weights{};
  std::uint64_t sum = 0;

  [[nodiscard]] bool passes(const Placement& pieces) const;
};

// How many pieces of each kind each side has: "2M K v 2K", "KR v KN".
struct PieceCounts {
  Game game{};
  std::array<std::array<int, kind_count>, 2> counts{};

  static PieceCounts of(const Position& position);
  static Result<PieceCounts> read(Game game, std::string_view text);

  [[nodiscard]] std::string written() const;
  [[nodiscard]] PieceCounts with_sides_swapped() const { return {game, {counts[1], counts[0]}}; }
  [[nodiscard]] PieceTest test() const;
};

// What must stand on some squares, whatever is on the others: "14 K5 v 18 -23", "Ne3 v Kg8 f7". A square
// alone has a man or a pawn, and one after a minus is empty.
struct PiecePattern {
  Game game{};
  Bitboard squares = 0;
  Placement pieces{};

  static Result<PiecePattern> read(Game game, std::string_view text);

  [[nodiscard]] std::string written() const;
  // The same pattern as the other player would have it.
  [[nodiscard]] PiecePattern with_sides_swapped() const;
  [[nodiscard]] PieceTest test() const;
};

}  // namespace hopscope
