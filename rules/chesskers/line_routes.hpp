// Counts the steps and chains of a side's sliders and king, all of them together, one direction at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/basics/processor.hpp"
#include "rules/chesskers/board.hpp"
#include "rules/chesskers/fork_queue.hpp"
#include "rules/chesskers/rule_set.hpp"

namespace hopscope::chesskers {

// No two pieces reach one square going the same way, so each direction's steps and first hops are one set.
// Most chains plainly end with their first hop, and only the doubtful ones are followed.
template <Game Rules, Side Us>
class LineRoutes {
 public:
  explicit LineRoutes(const Board& board) : board_(board) {}

  HOPSCOPE_ON_PATH std::uint64_t count() {
    for_each_direction(any_direction, [&]<Direction Way>() { find_hoppable<Way>(); });
    for_each_direction(any_direction, [&]<Direction Way>() { count_toward<Way>(); });
    for (const Direction way : directions_of(doubtful_ways_)) {
      for (const Square over : squares_of(doubtful_[index(way)])) begin_chain(over, way);
    }
    forks_.drain([&](const Fork& fork, Square over) {
      const auto beyond = static_cast<Square>(2 * index(over) - index(fork.at));
      return arrive(beyond, fork.pieces ^ bit(over), fork.course);
    });
    return routes_;
  }

 private:
  using SetsByDirection = std::array<Bitboard, direction_count>;

  struct Fork {
    Bitboard pieces;
    Bitboard course;
    Square at;
    Bitboard marks;  // the victims
  };

  // By the direction of a first hop, the neighbours that may be hopped later: a set to rotate to the piece's
  // square.
  template <Kind Hopping>
  static constexpr SetsByDirection courses = [] {
    SetsByDirection table{};
    for (const Direction first : directions_of(any_direction)) {
      for (const Direction way : directions_of(onward_directions(Rules, {Us, Hopping}, first)))
        table[index(first)] |= std::rotl(Bitboard{1}, stride(way));
    }
    return table;
  }();

  // The neighbours of each square that can be hopped without crossing an edge.
  static constexpr auto inland_neighbours = [] {
    std::array<Bitboard, square_count> table{};
    for (const Square at : all_squares) {
      for (const Direction way : directions_of(any_direction)) {
        if (hopscope::count(reach(at).ray[index(way)]) > 1) table[index(at)] |= neighbour(at, way);
      }
    }
    return table;
  }();

  [[nodiscard]] Bitboard kings() const { return board_.pieces(Kind::King); }
  [[nodiscard]] Bitboard sliders(Direction way) const {
    return board_.pieces(Us, Kind::Queen) |
           board_.pieces(Us, includes(diagonals, way) ? Kind::Bishop : Kind::Rook);
  }

  // A slider that goes from edge to edge can land on the square that it left, so such a square may be room
  // too.
  template <Direction Way>
  void find_hoppable() {
    const Bitboard at_the_edge = sliders(Way) & ~stepped<Way>(~Bitboard{0});
    hoppable_[index(Way)] = board_.occupied() & with_room_beyond<Way>(~board_.occupied() | at_the_edge, Us);
  }

  // Where a first hop this way might land on a piece, or go on. It cannot turn back, since that victim is
  // gone.
  template <Direction Way, Kind Hopping>
  [[nodiscard]] Bitboard in_doubt() const {
    constexpr Directions onward = onward_directions(Rules, {Us, Hopping}, Way) & ~only(reversed(Way));
    Bitboard landings = 0;
    for_each_direction(
        onward, [&]<Direction Next>() { landings |= stepped<reversed(Next)>(hoppable_[index(Next)]); });
    return rolled<reversed(Way)>(board_.occupied()) | (stepped<reversed(Way)>(landings) & ~kings());
  }

  template <Direction Way>
  void count_toward() {
    const Bitboard empty = ~board_.occupied();
    const Bitboard hoppable = hoppable_[index(Way)];
    const Bitboard by_sliders = sight_of_all<Way>(sliders(Way), empty);
    const Bitboard by_king = stepped<Way>(board_.pieces(Us, Kind::King));
    const Bitboard doubtful =
        hoppable & ((by_sliders & in_doubt<Way, Kind::Queen>()) | (by_king & in_doubt<Way, Kind::King>()));
    routes_ += hopscope::count((by_sliders | by_king) & (empty | hoppable) & ~doubtful);
    doubtful_[index(Way)] = doubtful;
    doubtful_ways_ |= doubtful != 0 ? only(Way) : Directions{0};
  }

  void begin_chain(Square over, Direction way) {
    const Square from = lowest(first_along(over, reversed(way), board_.occupied()));
    const Landing& landing = landing_beyond(over, way, Us);
    if (!landing.wraps || landing.square == from) ++routes_;
    if (landing.wraps) return;
    const SetsByDirection& course = has(kings(), from) ? courses<Kind::King> : courses<Kind::Queen>;
    forks_.join(arrive(landing.square, board_.occupied() ^ bit(from) ^ bit(over), course[index(way)]));
  }

  // Counts the hops from a square. Those that take a king or cross an edge end their chain, and are not
  // marked.
  Fork arrive(Square at, Bitboard pieces, Bitboard course) {
    const Bitboard victims = short_hop_victims(at, Us, pieces) & std::rotl(course, static_cast<int>(at));
    routes_ += hopscope::count(victims);
    return {pieces, course, at, victims & inland_neighbours[index(at)] & ~kings()};
  }

  const Board& board_;
  std::uint64_t routes_ = 0;
  SetsByDirection hoppable_;
  SetsByDirection doubtful_;
  Directions doubtful_ways_ = 0;
  ForkQueue<Fork> forks_;
};

}  // namespace hopscope::chesskers
