#include "cli/rules/text_board.hpp"

#include <fmt/core.h>

#include "rules/checkers/squares.hpp"
#include "rules/chesskers/letters.hpp"

namespace hopscope::cli {
namespace {

char glyph_of(const std::optional<Piece>& piece) {
  if (!piece) return '.';
  const bool first = piece->side == Side::First;
  if (piece->kind == Kind::Man) return first ? 'r' : 'b';
  if (piece->kind == Kind::KingedMan) return first ? 'R' : 'B';
  return chesskers::letter_of(*piece);
}

// The pieces, and beside them the number of each square.
std::string checkers_row(const Position& position, int rank) {
  std::string pieces;
  std::string numbers;
  for (int file = 0; file < board_size; ++file) {
    const Square square = square_at(file, rank);
    pieces += {' ', is_dark(square) ? glyph_of(position.at(square)) : ' '};
    numbers += is_dark(square) ? fmt::format("{:3}", checkers::number_of(square)) : "  ";
  }
  numbers.erase(numbers.find_last_not_of(' ') + 1);
  return fmt::format("{}    {}\n", pieces, numbers);
}

std::string chesskers_row(const Position& position, int rank) {
  std::string row{' ', rank_digit(rank), ' '};
  for (int file = 0; file < board_size; ++file) row += {' ', glyph_of(position.at(square_at(file, rank)))};
  return row + '\n';
}

}  // namespace

std::string text_board(const Position& position) {
  const bool numbered = facts(position.game()).numbers_its_squares;
  std::string board;
  for (int rank = board_size - 1; rank >= 0; --rank) {
    board += numbered ? checkers_row(position, rank) : chesskers_row(position, rank);
  }
  return board + (numbered ? "\nr is Red (B in a FEN), b is Black (W in a FEN), and kings are in capitals.\n"
                           : "\n    a b c d e f g h\n\nWhite is in capitals.\n");
}

}  // namespace hopscope::cli
