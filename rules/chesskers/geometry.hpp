// Tables of where pieces reach, and of where a hop lands on the torus.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "rules/basics/processor.hpp"
#include "rules/board/bitboard.hpp"
#include "rules/board/piece.hpp"

namespace hopscope::chesskers {

// A set of directions, one bit each.
using Directions = std::uint8_t;

constexpr Directions only(Direction direction) { return static_cast<Directions>(1U << index(direction)); }
constexpr bool includes(Directions set, Direction direction) { return (set & only(direction)) != 0; }
constexpr Members<Direction> directions_of(Directions set) { return Members<Direction>(set); }

inline constexpr Directions straights =
    only(Direction::North) | only(Direction::East) | only(Direction::South) | only(Direction::West);
inline constexpr Directions any_direction = 0xff;
inline constexpr Directions diagonals = any_direction ^ straights;

// Calls `visit.template operator()<Way>()` for each direction of a set, in the order of `directions_of`.
template <class Visit>
HOPSCOPE_ON_PATH constexpr void for_each_direction(Directions set, Visit visit) {
  [&]<std::size_t... Ways>(std::index_sequence<Ways...>) HOPSCOPE_ON_PATH {
    ((includes(set, Direction{Ways}) ? visit.template operator()<Direction{Ways}>() : void()), ...);
  }(std::make_index_sequence<direction_count>());
}

constexpr Directions forward_diagonals(Side side) {
  return side == Side::First ? only(Direction::NorthWest) | only(Direction::NorthEast)
                             : only(Direction::SouthWest) | only(Direction::SouthEast);
}

constexpr bool slides(Kind kind) { return kind == Kind::Bishop || kind == Kind::Rook || kind == Kind::Queen; }

// The lines along which a piece makes its first hop. A knight has none.
constexpr Directions lines_of(Piece piece) {
  switch (piece.kind) {
    case Kind::Pawn: return forward_diagonals(piece.side);
    case Kind::Bishop: return diagonals;
    case Kind::Rook: return straights;
    case Kind::Queen:
    case Kind::King: return any_direction;
    default: return 0;
  }
}

constexpr bool is_knight_move(Offset offset) {
  return offset.files * offset.files + offset.ranks * offset.ranks == 5;
}

struct Reach {
  std::array<Bitboard, direction_count> ray{};
  Bitboard king = 0;
  Bitboard knight = 0;
};

inline constexpr std::array<Reach, square_count> reach_table = [] {
  std::array<Reach, square_count> table{};
  for (const Square from : all_squares) {
    Reach& reach = table[index(from)];
    for (const Direction direction : directions_of(any_direction)) {
      const Offset way = offset_of(direction);
      for (auto to = shifted(from, way); to; to = shifted(*to, way)) reach.ray[index(direction)] |= bit(*to);
      if (const auto to = shifted(from, way)) reach.king |= bit(*to);
    }
    for (const Square to : all_squares) {
      if (is_knight_move(to - from)) reach.knight |= bit(to);
    }
  }
  return table;
}();

constexpr const Reach& reach(Square from) { return reach_table[index(from)]; }

// The squares along a line, up to and including the first of `pieces`.
constexpr Bitboard sight_along(Square from, Direction direction, Bitboard pieces) {
  const Bitboard ray = reach(from).ray[index(direction)];
  const Bitboard in_line = ray & pieces;
  if (direction < Direction::West) return ray & (in_line ^ (in_line - 1));
  return ray & (~Bitboard{0} << index(highest(in_line | 1U)));
}

// What `sight_along` gives for each of some sliders, together. Each round doubles the distance covered.
template <Direction Way>
constexpr Bitboard sight_of_all(Bitboard sliders, Bitboard empty) {
  Bitboard open = empty & stepped<Way>(~Bitboard{0});
  for (const int steps : {1, 2, 4}) {
    const int distance = steps * stride(Way);
    const auto moved = [&](Bitboard set) { return distance > 0 ? set << distance : set >> -distance; };
    sliders |= open & moved(sliders);
    open &= moved(open);
  }
  return stepped<Way>(sliders);
}

// The first of `pieces` along a line, as a set that is empty if there is none.
constexpr Bitboard first_along(Square from, Direction direction, Bitboard pieces) {
  return sight_along(from, direction, pieces) & pieces;
}

constexpr Bitboard neighbour(Square from, Direction direction) {
  return reach(from).ray[index(direction)] & reach(from).king;
}

// The two ways in which a knight may go on past its victim, each leading farther from where it started.
constexpr std::array<Direction, 2> knight_landing_directions(Square from, Square over) {
  return {file_of(over) > file_of(from) ? Direction::East : Direction::West,
          over > from ? Direction::North : Direction::South};
}

struct alignas(4) Landing {
  Square square{};
  bool wraps = false;
  bool over_own_edge = false;
};

inline constexpr auto landing_table = [] {
  std::array<std::array<std::array<Landing, direction_count>, square_count>, 2> table{};
  for (const Side side : both_sides) {
    for (const Square over : all_squares) {
      for (const Direction direction : directions_of(any_direction)) {
        const Offset way = offset_of(direction);
        table[index(side)][index(over)][index(direction)] = {
            .square = wrapped(over, way),
            .wraps = !shifted(over, way),
            .over_own_edge = relative_rank(side, rank_of(over) + way.ranks) < 0};
      }
    }
  }
  return table;
}();

constexpr const Landing& landing_beyond(Square over, Direction direction, Side side) {
  return landing_table[index(side)][index(over)][index(direction)];
}

// A hop over a neighbour is open when, of its two `squares`, just `over` is occupied. An impossible hop has
// none.
struct ShortHops {
  std::array<Bitboard, direction_count> squares{};
  std::array<Bitboard, direction_count> over{};

  [[nodiscard]] constexpr bool is_open(std::size_t way, Bitboard pieces) const {
    return (pieces & squares[way]) == over[way];
  }
};

inline constexpr auto short_hop_table = [] {
  std::array<std::array<ShortHops, square_count>, 2> table{};
  for (const Side side : both_sides) {
    for (const Square from : all_squares) {
      for (const Direction way : directions_of(any_direction)) {
        ShortHops& hops = table[index(side)][index(from)];
        const Square over = wrapped(from, offset_of(way));
        const Landing& landing = landing_beyond(over, way, side);
        hops.over[index(way)] = bit(over);
        if (neighbour(from, way) != 0 && !landing.over_own_edge)
          hops.squares[index(way)] = bit(over) | bit(landing.square);
      }
    }
  }
  return table;
}();

// Those of some directions in which a piece of `side` has one of `pieces` beside it, and room to land beyond.
constexpr Directions short_hop_directions(Square from, Directions among, Side side, Bitboard pieces) {
  const ShortHops& hops = short_hop_table[index(side)][index(from)];
  unsigned open = 0;
  const auto try_right_angles = [&](Direction first) {
    for (std::size_t way = index(first); way < direction_count; way += 2) {
      if (hops.is_open(way, pieces)) open |= 1U << way;
    }
  };
  if ((among & straights) != 0) try_right_angles(Direction::East);
  if ((among & diagonals) != 0) try_right_angles(Direction::NorthWest);
  return static_cast<Directions>(open & among);
}

// The neighbours that it could hop, in any direction.
inline Bitboard short_hop_victims(Square from, Side side, Bitboard pieces) {
  const ShortHops& hops = short_hop_table[index(side)][index(from)];
  Bitboard victims = 0;
  // Left as a loop, this becomes a few vector instructions.
#pragma GCC unroll 1
  for (std::size_t way = 0; way < direction_count; ++way) {
    const Bitboard over = hops.over[way];
    victims |= hops.is_open(way, pieces) ? over : 0;
  }
  return victims;
}

// The squares beyond which a piece of `side`, hopping this way, could land on one of `empty`.
template <Direction Way>
constexpr Bitboard with_room_beyond(Bitboard empty, Side side) {
  const Bitboard own_edge = offset_of(Way).ranks == -forward(side) ? rank_squares(relative_rank(side, 0)) : 0;
  return rolled<reversed(Way)>(empty) & ~own_edge;
}

// The pieces that a knight can hop, by the way that it goes on past them.
struct KnightVictims {
  Bitboard sideways = 0;
  Bitboard lengthways = 0;
};

// For a knight of each side on each square, the squares that it would hop going each straight way.
inline constexpr auto knight_hop_table = [] {
  std::array<std::array<std::array<Bitboard, direction_count / 2>, square_count>, 2> table{};
  for (const Side side : both_sides) {
    for (const Square from : all_squares) {
      for (const Square over : squares_of(reach(from).knight)) {
        for (const Direction way : knight_landing_directions(from, over)) {
          if (!landing_beyond(over, way, side).over_own_edge)
            table[index(side)][index(from)][index(way) / 2] |= bit(over);
        }
      }
    }
  }
  return table;
}();

constexpr KnightVictims knight_victims(Square from, Side side, Bitboard pieces) {
  using enum Direction;
  const auto open = [&]<Direction Way>() {
    return knight_hop_table[index(side)][index(from)][index(Way) / 2] & ~rolled<reversed(Way)>(pieces);
  };
  return {
    .sideways = pieces & (open.template operator()<East>() | open.template operator()<West>()),
    .lengthways = pieces & (open.template operator()<North>() | open.template operator()<South>())
  };
}

constexpr Bitboard last_rank(Side side) { return rank_squares(relative_rank(side, board_size - 1)); }
constexpr bool on_last_rank(Side side, Square square) { return has(last_rank(side), square); }
// A pawn promotes on its last rank, whether it steps or hops there.
constexpr bool promotes_on(Piece piece, Square square) {
  return piece.kind == Kind::Pawn && on_last_rank(piece.side, square);
}

}  // namespace hopscope::chesskers
