// What counts as a large score or a deep search, which differs from game to game.
#pragma once

#include <cstddef>

#include "rules/board/game.hpp"

namespace hopscope::ai {

// Scores are in hundredths of a man or pawn, and lengths in plies.
struct Scales {
  int winning_lead = 0;     // usually decides a game: a man in checkers, a bishop or rook in chesskers
  int commanding_lead = 0;  // nearly fills an evaluation bar
  int best_placement = 0;   // about the most that a piece gains from its square
  int last_pieces = 0;      // a side with no more than these is in an ending
  int idle_plies = 0;       // so many quiet plies in a level position show that neither side is trying
  std::size_t longest_puzzle = 0;
  int fingerprint_depth = 0;
  int bench_depth = 0;
};

inline constexpr PerFamily<Scales> scales{{.winning_lead = 100,
                                           .commanding_lead = 150,
                                           .best_placement = 40,
                                           .last_pieces = 3,
                                           .idle_plies = 4,
                                           .longest_puzzle = 9,
                                           .fingerprint_depth = 10,
                                           .bench_depth = 13},
                                          {.winning_lead = 400,
                                           .commanding_lead = 600,
                                           .best_placement = 200,
                                           .last_pieces = 3,
                                           .idle_plies = 20,
                                           .longest_puzzle = 5,
                                           .fingerprint_depth = 5,
                                           .bench_depth = 5}};

}  // namespace hopscope::ai
