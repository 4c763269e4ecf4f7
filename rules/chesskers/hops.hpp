// The chesskers hop generator, shared by perft, the search and hop-by-hop building.
#pragma once

#include <optional>

#include "rules/board/reasons.hpp"
#include "rules/chesskers/board.hpp"
#include "rules/chesskers/rule_set.hpp"

namespace hopscope::chesskers {

// A lifted piece and what it has done so far: all that decides which hops come next.
struct Hopper {
  Bitboard taken = 0;
  Piece piece{};
  Square from{};
  Square at{};
  Square over{};                  // in the latest hop
  Directions directions = 0;      // of the next hop; a knight needs none
  std::optional<ChainEnd> ended;  // by a rule, whatever is left to take

  [[nodiscard]] bool promotes() const { return promotes_on(piece, at); }
  [[nodiscard]] Effect effect() const { return {.taken = taken, .from = from, .to = at}; }
};

inline Hopper lift(Piece piece, Square from) {
  return {.piece = piece, .from = from, .at = from, .directions = lines_of(piece)};
}

// The pawn that is taken by hopping over an en passant square.
constexpr Square en_passant_victim(Square passed, Side taker) {
  return wrapped(passed, {0, -forward(taker)});
}

// The pieces that still stand, the lifted one aside.
inline Bitboard obstacles(const Board& board, const Hopper& hopper) {
  return board.occupied() & ~(hopper.taken | bit(hopper.from));
}

inline Hopper after_hop(const Board& board, const Hopper& hopper, Square over, Square victim, Direction way) {
  const Landing& landing = landing_beyond(over, way, hopper.piece.side);
  const bool sets_course = hopper.taken == 0 && hopper.piece.kind != Kind::Knight;
  Hopper next{
      .taken = hopper.taken | bit(victim),
      .piece = hopper.piece,
      .from = hopper.from,
      .at = landing.square,
      .over = over,
      .directions = sets_course ? onward_directions(board.game(), hopper.piece, way) : hopper.directions};
  if (has(board.pieces(Kind::King), victim)) {
    next.ended = ChainEnd::TookKing;
  } else if (next.promotes()) {
    next.ended = ChainEnd::Promoted;
  } else if (landing.wraps) {
    next.ended = ChainEnd::CrossedEdge;
  }
  return next;
}

template <class Visit>
void for_each_knight_hop(const Board& board, const Hopper& hopper, Visit& visit) {
  const KnightVictims victims = knight_victims(hopper.at, hopper.piece.side, obstacles(board, hopper));
  for (const Square over : squares_of(victims.sideways | victims.lengthways)) {
    const auto [sideways, lengthways] = knight_landing_directions(hopper.at, over);
    if (has(victims.sideways, over)) visit(after_hop(board, hopper, over, over, sideways));
    if (has(victims.lengthways, over)) visit(after_hop(board, hopper, over, over, lengthways));
  }
}

// The en passant square, as a set that is empty if there is none.
inline Bitboard passed_square(const Board& board) {
  return board.en_passant() ? bit(*board.en_passant()) : 0;
}

template <class Visit>
void for_each_sliding_hop(const Board& board, const Hopper& hopper, Visit& visit) {
  const Bitboard occupied = board.occupied();
  Bitboard unbacked = 0;
  Directions ways = 0;
  for_each_direction(hopper.directions, [&]<Direction Way>() {
    const Bitboard victim = first_along(hopper.at, Way, occupied) & ~stepped<reversed(Way)>(occupied);
    unbacked |= victim;
    if (victim != 0) ways |= only(Way);
  });
  for (const Direction way : directions_of(ways)) {
    const Square over = lowest(unbacked & reach(hopper.at).ray[index(way)]);
    const Landing& landing = landing_beyond(over, way, hopper.piece.side);
    if (landing.over_own_edge || has(obstacles(board, hopper), landing.square)) continue;
    visit(after_hop(board, hopper, over, over, way));
  }
}

template <class Visit>
void for_each_short_hop(const Board& board, const Hopper& hopper, Visit& visit) {
  const Side us = hopper.piece.side;
  const bool may_take_en_passant = hopper.taken == 0 && hopper.piece.kind == Kind::Pawn;
  const Bitboard passed = may_take_en_passant ? passed_square(board) & reach(hopper.at).king : 0;
  const Bitboard others = obstacles(board, hopper) | passed;
  for (const Direction way : directions_of(short_hop_directions(hopper.at, hopper.directions, us, others))) {
    const Square over = lowest(neighbour(hopper.at, way));
    visit(after_hop(board, hopper, over, has(passed, over) ? en_passant_victim(over, us) : over, way));
  }
}

// Whether a piece that has hopped can hop again.
inline bool can_go_on(const Board& board, const Hopper& hopper) {
  if (hopper.ended) return false;
  const Bitboard others = obstacles(board, hopper);
  if (hopper.piece.kind != Kind::Knight)
    return short_hop_directions(hopper.at, hopper.directions, hopper.piece.side, others) != 0;
  const KnightVictims victims = knight_victims(hopper.at, hopper.piece.side, others);
  return (victims.sideways | victims.lengthways) != 0;
}

// Calls `visit(hopper)` with the state after each hop that can come next.
template <class Visit>
void for_each_hop(const Board& board, const Hopper& hopper, Visit visit) {
  if (hopper.ended) return;
  if (hopper.piece.kind == Kind::Knight) return for_each_knight_hop(board, hopper, visit);
  if (hopper.taken == 0 && slides(hopper.piece.kind)) return for_each_sliding_hop(board, hopper, visit);
  for_each_short_hop(board, hopper, visit);
}

// The squares from which a piece of `side` could hop this way, over a neighbour among `victims`.
template <Direction Way>
constexpr Bitboard take_offs(Bitboard victims, Bitboard empty, Side side) {
  return stepped<reversed(Way)>(victims & with_room_beyond<Way>(empty, side));
}

// What a pawn may hop over first.
inline Bitboard pawn_victims(const Board& board) { return board.occupied() | passed_square(board); }

// The mover's pawns that have a first hop.
inline Bitboard hopping_pawns(const Board& board) {
  const Side us = board.side_to_move();
  const Bitboard victims = pawn_victims(board);
  Bitboard starts = 0;
  for_each_direction(forward_diagonals(us),
                     [&]<Direction Way>() { starts |= take_offs<Way>(victims, ~board.occupied(), us); });
  return starts & board.pieces(us, Kind::Pawn);
}

}  // namespace hopscope::chesskers
