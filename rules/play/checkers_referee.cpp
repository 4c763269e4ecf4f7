#include "rules/play/checkers_referee.hpp"

#include "rules/checkers/moves.hpp"

namespace hopscope::checkers {
namespace {

bool goes_backward(Piece piece, Offset offset) {
  return piece.kind == Kind::Man && offset.ranks != forward(piece.side);
}

}  // namespace

Result<Position> CheckersReferee::accept(Game /*game*/, const Setup& setup,
                                         std::vector<std::string>& notes) const {
  return Board::from_setup(setup, notes).map([&](const Board& board) {
    return Position(board, setup.move_number);
  });
}

std::optional<Outcome> CheckersReferee::outcome(const Position& position) const {
  const auto& board = position.as<Board>();
  const Side us = board.side_to_move();
  if (board.pieces(us) == 0) return Outcome{Ending::NoPiecesLeft, opponent(us)};
  if ((steppers(board, us) | jumpers(board, us)) == 0) return Outcome{Ending::Blocked, opponent(us)};
  return std::nullopt;
}

Bitboard CheckersReferee::forced_pieces(const Position& position) const {
  return jumpers(position.as<Board>(), position.side_to_move());
}

Bitboard CheckersReferee::steps(const Position& position, Square from) const {
  const auto& board = position.as<Board>();
  Bitboard targets = 0;
  for_each_diagonal([&]<Direction Diagonal>() {
    targets |= stepped<Diagonal>(facing<Diagonal>(board, board.side_to_move()) & bit(from));
  });
  return targets & ~board.occupied();
}

Refusal CheckersReferee::refuse_step(const Position& position, Square from, Square to) const {
  const Piece piece = *position.at(from);
  const auto because = [&](Reason reason) { return Refusal{reason, piece, from, to}; };
  if (!is_diagonal_step(to - from)) return because(Reason::NotItsStep);
  return because(goes_backward(piece, to - from) ? Reason::ForwardOnly : Reason::SquareTaken);
}

HopList CheckersReferee::next_hops(const Position& position, const Move& so_far) const {
  HopList hops;
  for_each_hop(position.as<Board>(), position.effect_of(so_far),
               [&](Square over, Square to) { hops.push_back({so_far.to, over, to}); });
  return hops;
}

Refusal CheckersReferee::refuse_hop(const Position& position, const Move& so_far, Hop hop) const {
  const Piece piece = *position.at(so_far.from);
  const auto because = [&](Reason reason, Square square, Bitboard squares = 0) {
    return Refusal{reason, piece, hop.from, square, squares};
  };
  const Offset way = hop.over - hop.from;
  if (!is_diagonal_step(way)) return because(Reason::OutOfReach, hop.over);
  if (!has(position.obstacles(so_far), hop.over)) return because(Reason::NothingToHop, hop.over);
  if (position.at(hop.over)->side == piece.side) return because(Reason::OwnPiece, hop.over);
  if (goes_backward(piece, way)) return because(Reason::WrongDirection, hop.over);
  const auto landing = shifted(hop.over, way);
  if (!landing) return because(Reason::LandingOffBoard, hop.over);
  if (hop.to != *landing) return because(Reason::WrongLanding, hop.over, bit(*landing));
  return because(Reason::LandingTaken, hop.to);
}

HopList CheckersReferee::apparent_hops(const Position& position, const Move& so_far) const {
  const Bitboard enemies = position.obstacles(so_far) & position.pieces(opponent(position.side_to_move()));
  HopList hops;
  for_each_diagonal([&]<Direction Diagonal>() {
    for (const Square over : squares_of(stepped<Diagonal>(bit(so_far.to)) & enemies)) {
      hops.push_back({so_far.to, over, wrapped(over, offset_of(Diagonal))});
    }
  });
  return hops;
}

std::optional<ChainEnd> CheckersReferee::cut_short(const Position& position, const Move& so_far) const {
  const Piece piece = *position.at(so_far.from);
  if (piece.kind == Kind::Man && has(far_row(piece.side), so_far.to)) return ChainEnd::Kinged;
  return std::nullopt;
}

}  // namespace hopscope::checkers
