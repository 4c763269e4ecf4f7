#include "rules/play/chesskers_referee.hpp"

#include <cstdlib>

#include "rules/chesskers/moves.hpp"

namespace hopscope::chesskers {
namespace {

Hopper replayed(const Board& board, const Move& so_far) {
  Hopper hopper = lift(board.piece_on(so_far.from), so_far.from);
  for (const Hop& hop : so_far.hops) {
    const Side us = hopper.piece.side;
    const Square victim = has(board.occupied(), hop.over) ? hop.over : en_passant_victim(hop.over, us);
    for (const Direction way : directions_of(any_direction)) {
      if (landing_beyond(hop.over, way, us).square != hop.to) continue;
      hopper = after_hop(board, hopper, hop.over, victim, way);
      break;
    }
  }
  return hopper;
}

bool is_one_square(Offset offset) { return std::abs(offset.files) <= 1 && std::abs(offset.ranks) <= 1; }

// Whether the piece could make this step in one go, were the board to go on past its edges.
bool steps_across_an_edge(Piece piece, Square from, Square to) {
  const Offset way = offset_on_torus(from, to);
  if (way == to - from || piece.kind == Kind::Pawn) return false;
  if (piece.kind == Kind::Knight) return is_knight_move(way);
  constexpr Square centre = square_at(3, 3);
  return is_one_square(way) && has(plain_steps(piece, centre, 0), wrapped(centre, way));
}

// Why a piece cannot hop over an occupied square, whatever lies beyond it.
std::optional<Refusal> refuse_reach(const Hopper& hopper, Square over, Bitboard obstacles) {
  const Piece piece = hopper.piece;
  const auto because = [&](Reason reason, Square square) {
    return Refusal{reason, piece, hopper.at, square};
  };
  const Offset round_the_back = offset_on_torus(hopper.at, over);
  if (piece.kind == Kind::Knight) {
    if (is_knight_move(over - hopper.at)) return std::nullopt;
    return because(is_knight_move(round_the_back) ? Reason::OnlyLandingsWrap : Reason::OutOfReach, over);
  }
  const bool first = hopper.taken == 0;
  const bool adjacent = is_one_square(over - hopper.at);
  const auto direction = direction_between(hopper.at, over);
  if (!direction || (!adjacent && !(first && slides(piece.kind)))) {
    if (is_one_square(round_the_back)) return because(Reason::OnlyLandingsWrap, over);
    return because(direction && slides(piece.kind) ? Reason::LaterHopsNeverSlide : Reason::OutOfReach, over);
  }
  if (!includes(hopper.directions, *direction)) {
    Refusal refusal = because(Reason::WrongDirection, over);
    for (const Direction open : directions_of(hopper.directions))
      refusal.squares |= neighbour(hopper.at, open);
    return refusal;
  }
  const Square nearest = lowest(first_along(hopper.at, *direction, obstacles | bit(over)));
  if (nearest != over) return because(Reason::PathBlocked, nearest);
  return std::nullopt;
}

Directions landing_directions(const Hopper& hopper, Square over) {
  if (hopper.piece.kind != Kind::Knight) return only(*direction_between(hopper.at, over));
  const auto [sideways, lengthways] = knight_landing_directions(hopper.at, over);
  return only(sideways) | only(lengthways);
}

}  // namespace

Result<Position> ChesskersReferee::accept(Game game, const Setup& setup,
                                          std::vector<std::string>& /*notes*/) const {
  return Board::from_setup(game, setup).map([&](const Board& board) {
    return Position(board, setup.move_number);
  });
}

std::optional<Outcome> ChesskersReferee::outcome(const Position& position) const {
  const auto& board = position.as<Board>();
  if (board.a_king_is_taken()) {
    const Side winner = board.piece_on(lowest(board.pieces(Kind::King))).side;
    return Outcome{winner == board.side_to_move() ? Ending::OwnKingTaken : Ending::KingTaken, winner};
  }
  if (position.is_practice_diagram()) return std::nullopt;
  for (const Square from : squares_of(board.pieces(board.side_to_move()))) {
    if (steps(position, from) != 0 || !next_hops(position, {from, from}).empty()) return std::nullopt;
  }
  return Outcome{Ending::Stalemate};
}

Bitboard ChesskersReferee::forced_pieces(const Position& /*position*/) const { return 0; }

Bitboard ChesskersReferee::steps(const Position& position, Square from) const {
  const auto& board = position.as<Board>();
  return step_targets(board, board.piece_on(from), from);
}

Refusal ChesskersReferee::refuse_step(const Position& position, Square from, Square to) const {
  const auto& board = position.as<Board>();
  const Piece piece = board.piece_on(from);
  const auto because = [&](Reason reason, Square square) { return Refusal{reason, piece, from, square}; };
  const auto blocked = [&] {
    const auto direction = direction_between(from, to);
    const Square nearest = direction ? lowest(first_along(from, *direction, board.occupied())) : to;
    return because(nearest == to ? Reason::SquareTaken : Reason::PathBlocked, nearest);
  };

  if (from == king_home(piece.side) && rank_of(to) == rank_of(from) &&
      board.is_castling({.from = from, .to = to})) {
    const Square corner = castling_rook_step(to).from;
    return has(board.castling_rooks(), corner) ? blocked() : because(Reason::CastlingRightLost, corner);
  }
  if (has(plain_steps(piece, from, 0), to)) {
    const Refusal refusal = blocked();
    const bool meant_to_wrap = refusal.reason == Reason::PathBlocked && steps_across_an_edge(piece, from, to);
    return meant_to_wrap ? because(Reason::StepNeverWraps, to) : refusal;
  }
  if (steps_across_an_edge(piece, from, to)) return because(Reason::StepNeverWraps, to);
  const bool retreats = piece.kind == Kind::Pawn && (to - from).ranks * forward(piece.side) < 0;
  return because(retreats ? Reason::ForwardOnly : Reason::NotItsStep, to);
}

HopList ChesskersReferee::next_hops(const Position& position, const Move& so_far) const {
  const auto& board = position.as<Board>();
  HopList hops;
  for_each_hop(board, replayed(board, so_far),
               [&](const Hopper& next) { hops.push_back({so_far.to, next.over, next.at}); });
  return hops;
}

Refusal ChesskersReferee::refuse_hop(const Position& position, const Move& so_far, Hop hop) const {
  const auto& board = position.as<Board>();
  const Hopper hopper = replayed(board, so_far);
  const Bitboard obstacles = position.obstacles(so_far);
  const auto because = [&](Reason reason, Square square, Bitboard squares = 0) {
    return Refusal{reason, hopper.piece, hop.from, square, squares};
  };

  const bool en_passant = hopper.piece.kind == Kind::Pawn && board.en_passant() == hop.over;
  if (en_passant && !so_far.is_step()) return because(Reason::EnPassantFirstOnly, hop.over);
  if (!en_passant && !has(obstacles, hop.over)) return because(Reason::NothingToHop, hop.over);
  if (const auto refusal = refuse_reach(hopper, hop.over, obstacles)) return *refusal;

  Bitboard right_landings = 0;
  for (const Direction direction : directions_of(landing_directions(hopper, hop.over))) {
    const Landing& landing = landing_beyond(hop.over, direction, hopper.piece.side);
    if (landing.square == hop.to)
      return because(landing.over_own_edge ? Reason::OwnEdge : Reason::LandingTaken, hop.to);
    right_landings |= bit(landing.square);
  }
  return because(Reason::WrongLanding, hop.over, right_landings);
}

HopList ChesskersReferee::apparent_hops(const Position& position, const Move& so_far) const {
  const Hopper hopper = replayed(position.as<Board>(), so_far);
  const Piece piece = hopper.piece;
  const Bitboard obstacles = position.obstacles(so_far);

  Bitboard victims = piece.kind == Kind::Knight ? reach(hopper.at).knight & obstacles : 0;
  const Bitboard within_reach =
      so_far.is_step() && slides(piece.kind) ? obstacles : obstacles & reach(hopper.at).king;
  for (const Direction direction : directions_of(piece.kind == Kind::Pawn ? diagonals : lines_of(piece))) {
    victims |= first_along(hopper.at, direction, within_reach);
  }

  HopList hops;
  for (const Square over : squares_of(victims)) {
    for (const Direction direction : directions_of(landing_directions(hopper, over))) {
      hops.push_back({hopper.at, over, wrapped(over, offset_of(direction))});
    }
  }
  return hops;
}

std::optional<ChainEnd> ChesskersReferee::cut_short(const Position& position, const Move& so_far) const {
  return replayed(position.as<Board>(), so_far).ended;
}

}  // namespace hopscope::chesskers
