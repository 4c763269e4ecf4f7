// Short ways for a test to name squares, positions and moves. Each throws if its text is wrong.
#pragma once

#include <string_view>

#include "rules/basics/random.hpp"
#include "rules/history.hpp"
#include "tests/support/legality.hpp"

namespace hopscope::test {

// The positions with 841,582, 59,571,057 and 831,845,117 legal moves.
inline constexpr std::array<std::string_view, 3> huge_positions{
    "1n2k2r/1p1n1p2/r1p4b/3p1b1p/2Q3K1/q4N1R/1BP1P1P1/R4BN1 w k - 0 1",
    "rnb1kbr1/2qp1p1p/p1p1p1p1/1p1n2P1/P7/1P1P1P1N/2PBP1BP/RN1QK2R b KQq - 0 1",
    "3q2kr/2p1p1b1/rpnp1p2/p3N1pp/1P1PB1n1/P1P1P1P1/1B1Q1PbP/RN1K1R2 b - - 0 1"};

// A white pawn on h1 can hop four times, through the far corner and back to where it began.
inline constexpr std::string_view war_path_fen = "p7/8/2p5/8/4p3/8/6p1/7P w";

// "e4", or a checkers number such as "18".
Square sq(std::string_view name);

Position position(std::string_view fen);
Position position(Game game, std::string_view fen);
Move move(const Position& position, std::string_view text);
History history(std::string_view fen, std::string_view moves = "");
History history(Game game, std::string_view moves = "");

// A legal move, built one random hop at a time. `step_bias` in 0..100 is the percentage of turns on which a
// quiet step is preferred, which steers a game toward its draw rules.
Move random_move(const Position& position, Random& random, std::size_t step_bias = 0);

}  // namespace hopscope::test
