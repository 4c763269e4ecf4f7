// A position of any game, as a small value. What came before it is kept apart, in a History.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/board/reasons.hpp"
#include "rules/checkers/board.hpp"
#include "rules/chesskers/board.hpp"

namespace hopscope {

class Position {
 public:
  static Position start(Game game);
  // `notes` receives a sentence for each correction made to the input.
  static Result<Position> from_fen(Game game, std::string_view fen,
                                   std::vector<std::string>* notes = nullptr);
  static Result<Position> from_setup(Game game, const Setup& setup,
                                     std::vector<std::string>* notes = nullptr);

  template <class Board>
  Position(const Board& board, int move_number) : board_(board), move_number_(move_number) {}

  // Code that needs speed, such as the search, works on the game's own board.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), board_);
  }
  template <class Board>
  [[nodiscard]] const Board& as() const {
    return std::get<Board>(board_);
  }

  [[nodiscard]] Game game() const;
  [[nodiscard]] Side side_to_move() const;
  [[nodiscard]] PositionKey key() const;
  [[nodiscard]] int quiet_plies() const;
  [[nodiscard]] int move_number() const { return move_number_; }
  [[nodiscard]] std::optional<Piece> at(Square square) const;
  [[nodiscard]] Bitboard pieces(Side side) const;
  [[nodiscard]] Bitboard occupied() const;
  [[nodiscard]] Placement placement() const;
  [[nodiscard]] Setup setup() const;
  [[nodiscard]] std::string fen() const;

  // A chesskers position without kings: it can be played, and never has a result.
  [[nodiscard]] bool is_practice_diagram() const;
  // The end of the game that needs no history to see. A position with one has no legal move.
  [[nodiscard]] std::optional<Outcome> outcome() const;
  // The pieces that have a jump, when one of them must make it.
  [[nodiscard]] Bitboard forced_pieces() const;

  // The functions below take a legal move, or the legal start of one.
  [[nodiscard]] Position after(const Move& move) const { return after(effect_of(move)); }
  [[nodiscard]] Position after(const Effect& effect) const;
  // The same pieces with the other side to move: no legal move, but the way to ask what is threatened.
  [[nodiscard]] Position after_pass() const;
  [[nodiscard]] Effect effect_of(const Move& move) const;
  // The square of the piece that a hop takes: the one hopped over, except en passant.
  [[nodiscard]] Square victim_of(Hop hop) const;
  // The pieces that still stand, the moving one aside.
  [[nodiscard]] Bitboard obstacles(const Move& so_far) const;
  [[nodiscard]] bool is_castling(const Move& move) const;
  // The board after the first `hops` hops of a move. After `move.length()` the move is complete.
  [[nodiscard]] Placement placement_during(const Move& move, int hops) const;

 private:
  std::variant<checkers::Board, chesskers::Board> board_;
  int move_number_;
};

}  // namespace hopscope
