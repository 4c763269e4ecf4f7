// The checkers move generator, shared by perft, the search and hop-by-hop building.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "rules/basics/processor.hpp"
#include "rules/checkers/board.hpp"

namespace hopscope::checkers {

// Calls `visit.template operator()<Diagonal>()` for each of the four diagonals.
template <class Visit>
HOPSCOPE_ON_PATH constexpr void for_each_diagonal(Visit visit) {
  visit.template operator()<Direction::NorthWest>();
  visit.template operator()<Direction::NorthEast>();
  visit.template operator()<Direction::SouthEast>();
  visit.template operator()<Direction::SouthWest>();
}

// The pieces of `side` that may go this way: men go forward only.
template <Direction Diagonal>
Bitboard facing(const Board& board, Side side) {
  const bool is_forward = offset_of(Diagonal).ranks == forward(side);
  return board.pieces(side) & (is_forward ? ~Bitboard{0} : board.kings());
}

// The squares from which a step this way reaches one of a set. A step round a side edge changes colour, so
// the dark squares among them are exact.
template <Direction Diagonal>
constexpr Bitboard behind(Bitboard squares) {
  constexpr int distance = stride(Diagonal);
  if constexpr (distance > 0) {
    return squares >> distance;
  } else {
    return squares << -distance;
  }
}

// The squares from which a piece could hop this way, over one of `victims` and onto one of `empty`.
template <Direction Diagonal>
constexpr Bitboard take_offs(Bitboard victims, Bitboard empty) {
  return behind<Diagonal>(behind<Diagonal>(empty) & victims);
}

inline Bitboard empty_squares(const Board& board) { return dark_squares ^ board.occupied(); }

// Calls `visit.template operator()<Diagonal>(pieces)` with the pieces of `side` that may go each way, leaving
// out the ways back unless there is a king to take them.
template <class Visit>
[[gnu::always_inline]] inline void for_each_heading(const Board& board, Side side, Visit visit) {
  const Bitboard pieces = board.pieces(side);
  const Bitboard kings = board.kings(side);
  const auto north = [&](Bitboard bound) {
    visit.template operator()<Direction::NorthWest>(bound);
    visit.template operator()<Direction::NorthEast>(bound);
  };
  const auto south = [&](Bitboard bound) {
    visit.template operator()<Direction::SouthEast>(bound);
    visit.template operator()<Direction::SouthWest>(bound);
  };
  if (kings == 0) return side == Side::First ? north(pieces) : south(pieces);
  north(side == Side::First ? pieces : kings);
  south(side == Side::First ? kings : pieces);
}

// The pieces of `side` that have a jump.
inline Bitboard jumpers(const Board& board, Side side) {
  Bitboard result = 0;
  for_each_heading(board, side, [&]<Direction Diagonal>(Bitboard pieces) {
    result |= pieces & take_offs<Diagonal>(board.pieces(opponent(side)), empty_squares(board));
  });
  return result;
}

// The pieces of `side` that have an empty square to step to.
inline Bitboard steppers(const Board& board, Side side) {
  Bitboard result = 0;
  for_each_heading(board, side, [&]<Direction Diagonal>(Bitboard pieces) {
    result |= pieces & behind<Diagonal>(empty_squares(board));
  });
  return result;
}

// Calls `visit(over, to)` for each hop that continues a chain. A man keeps its kind until the move is over,
// so on the far row it has no way forward: being kinged ends the move.
template <class Visit>
void for_each_hop(const Board& board, const Effect& so_far, Visit visit) {
  const Side us = board.side_to_move();
  const Bitboard victims = board.pieces(opponent(us)) & ~so_far.taken;
  const Bitboard empty = empty_squares(board) | bit(so_far.from);
  for_each_heading(board, us, [&]<Direction Diagonal>(Bitboard pieces) {
    if (has(pieces, so_far.from) && has(take_offs<Diagonal>(victims, empty), so_far.to)) {
      visit(next_square(so_far.to, Diagonal), next_square(next_square(so_far.to, Diagonal), Diagonal));
    }
  });
}

// Calls `visit(effect)` for each route that finishes the chain. It keeps its own stack, since recursion would
// force the board out of the processor's registers.
template <class Visit>
void for_each_chain(const Board& board, const Effect& so_far, Visit& visit) {
  struct Route {
    Bitboard taken;
    Square to;
  };
  constexpr int most_waiting = 32;  // four first hops, and two more for each of the other eleven victims
  std::array<Route, most_waiting> waiting;
  std::size_t size = 0;
  waiting[size++] = {so_far.taken, so_far.to};
  while (size > 0) {
    const std::size_t top = --size;
    const Effect chain{.taken = waiting[top].taken, .from = so_far.from, .to = waiting[top].to};
    for_each_hop(board, chain,
                 [&](Square over, Square to) { waiting[size++] = {chain.taken | bit(over), to}; });
    if (size == top) visit(chain);
    std::reverse(waiting.begin() + top, waiting.begin() + size);
  }
}

// Calls `visit(effect)` for each step, whether or not a jump forbids it.
template <class Visit>
void for_each_step(const Board& board, Visit visit) {
  for_each_heading(board, board.side_to_move(), [&]<Direction Diagonal>(Bitboard pieces) {
    for (const Square from : squares_of(pieces & behind<Diagonal>(empty_squares(board)))) {
      visit(Effect{.from = from, .to = next_square(from, Diagonal)});
    }
  });
}

// Calls `visit(effect)` for each legal move, once a route.
template <class Visit>
void for_each_move(const Board& board, Visit visit) {
  const Bitboard forced = jumpers(board, board.side_to_move());
  if (forced == 0) return for_each_step(board, visit);
  for (const Square from : squares_of(forced)) for_each_chain(board, {.from = from, .to = from}, visit);
}

}  // namespace hopscope::checkers
