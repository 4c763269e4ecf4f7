// The shape of a chesskers move's text, in UCN, CN or a mixture, before any position is consulted.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/board/piece.hpp"

namespace hopscope::chesskers {

// One step or hop: e2e4, Nbd2, exd5tc6 or b1d2td3.
struct MovePart {
  std::optional<Kind> kind;  // unknown in UCN
  std::optional<int> file;   // as much of the starting square as the text gives
  std::optional<int> rank;
  Square target{};  // stepped to or hopped over
  std::optional<Square> landing;
  bool marked_as_capture = false;

  [[nodiscard]] bool describes(Piece piece, Square square) const {
    return kind.value_or(piece.kind) == piece.kind && file.value_or(file_of(square)) == file_of(square) &&
           rank.value_or(rank_of(square)) == rank_of(square);
  }
};

struct MoveText {
  std::vector<MovePart> parts;
  std::optional<Kind> promotion;
};

// The ways to read a text: none if it is no move, and two if odd letter case leaves b as a file or a bishop.
std::vector<MoveText> readings_of(std::string_view text, Side mover);

}  // namespace hopscope::chesskers
