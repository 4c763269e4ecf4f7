// Counts the moves of a batch of checkers boards without making them, for the last ply of perft.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "rules/basics/processor.hpp"
#include "rules/checkers/batch.hpp"
#include "rules/checkers/moves.hpp"

namespace hopscope::checkers {

// Every square if a set is empty, and otherwise none.
constexpr Bitboard all_unless(Bitboard set) { return set == 0 ? ~Bitboard{0} : 0; }

// A square for each first hop, or for each step if there is no hop. A move east is marked on the light square
// beside its piece, so that two diagonals share a set.
struct MoveMarks {
  Bitboard ahead;
  Bitboard back;
  Bitboard forks;  // where a chain might fork; if nowhere, each mark is just one move
};

template <Side Us>
HOPSCOPE_ON_PATH MoveMarks mark_moves(Bitboard movers, Bitboard victims, Bitboard kings) {
  const Bitboard empty = dark_squares ^ movers ^ victims;
  std::array<Bitboard, 2> steps{};
  std::array<Bitboard, 2> hops{};
  Bitboard landings = 0;
  Bitboard onward = 0;
  Bitboard forks = 0;
  for_each_diagonal([&]<Direction Diagonal>() {
    constexpr bool back = offset_of(Diagonal).ranks != forward(Us);
    constexpr bool east = offset_of(Diagonal).files > 0;
    const Bitboard pieces = back ? movers & kings : movers;
    const Bitboard starts = take_offs<Diagonal>(victims, empty) & (back ? ~all_unless(pieces) : ~Bitboard{0});
    steps[back] |= (pieces & behind<Diagonal>(empty)) << east;
    hops[back] |= (pieces & starts) << east;
    landings |= behind<reversed(Diagonal)>(behind<reversed(Diagonal)>(pieces & starts));
    forks |= onward & starts;
    onward |= starts;
  });
  const auto legal = [&](bool back) { return hops[back] | (steps[back] & all_unless(landings)); };
  return {
      .ahead = legal(false), .back = legal(true), .forks = forks & empty & ~all_unless(landings & onward)};
}

// How many moves `for_each_move` would visit on all the boards.
template <Side Us>
HOPSCOPE_ON_PATH std::uint64_t count_moves(const Batch<Us>& boards) {
  typename Batch<Us>::Sets ahead;
  typename Batch<Us>::Sets back;
  typename Batch<Us>::Sets forks;
  // This loop has no branch, so the compiler can run it on several boards at once.
  const auto mark_all = [&]<bool WithKings>() HOPSCOPE_ON_PATH {
    for (std::size_t i = 0; i < boards.size; ++i) {
      const MoveMarks marks =
          mark_moves<Us>(boards.movers[i], boards.victims[i], WithKings ? boards.kings[i] : 0);
      ahead[i] = marks.ahead;
      back[i] = marks.back;
      forks[i] = marks.forks;
    }
  };
  boards.a_mover_is_a_king() ? mark_all.template operator()<true>() : mark_all.template operator()<false>();

  std::uint64_t moves = 0;
  for (std::size_t i = 0; i < boards.size; ++i) {
    if (forks[i] == 0) [[likely]] {
      moves += count(ahead[i]) + count(back[i]);
    } else {
      for_each_move(boards[i], [&](const Effect&) { ++moves; });
    }
  }
  return moves;
}

}  // namespace hopscope::checkers
