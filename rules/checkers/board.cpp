#include "rules/checkers/board.hpp"

#include <fmt/core.h>

#include "rules/checkers/squares.hpp"

namespace hopscope::checkers {

Result<Board> Board::from_setup(const Setup& setup, std::vector<std::string>& notes) {
  constexpr int most_pieces = 12;
  Board board;
  for (const Square square : all_squares) {
    std::optional<Piece> piece = setup.pieces[square];
    if (!piece) continue;
    if (!is_dark(square)) return fail(algebraic(square), "pieces stand on the dark squares only");
    if (piece->kind != Kind::Man && piece->kind != Kind::KingedMan) {
      return fail(fmt::format("square {}", number_of(square)), "checkers has only men and kings");
    }
    if (piece->kind == Kind::Man && has(far_row(piece->side), square)) {
      notes.push_back(
          fmt::format("The man on {} stands on its far row, so it is read as a king.", number_of(square)));
      piece->kind = Kind::KingedMan;
    }
    board.place(*piece, bit(square));
  }
  for (const Side side : both_sides) {
    if (const int pieces = count(board.pieces(side)); pieces > most_pieces) {
      return fail(side == Side::First ? "the first player's pieces (B)" : "the second player's pieces (W)",
                  fmt::format("there are {}, and a side has at most {}", pieces, most_pieces));
    }
  }
  board.quiet_plies_ = setup.quiet_plies;
  return setup.side_to_move == Side::First ? board : board.after_pass();
}

}  // namespace hopscope::checkers
