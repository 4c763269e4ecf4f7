// The numbers that suit the search's techniques to a game. `hopscope-cli tune` finds them by self-play.
#pragma once

#include <array>
#include <string_view>

#include "ai/basics/techniques.hpp"

namespace hopscope::ai {

// A margin is in hundredths of a man or pawn, and a reduction in hundredths of a ply.
struct Tuning {
  int aspiration_margin = 0;
  int reverse_futility_margin = 0;
  int reverse_futility_per_ply = 0;
  int futility_margin = 0;
  int futility_per_ply = 0;
  int late_moves = 0;            // that are tried before the rest are pruned
  int late_moves_growth = 0;     // more of them, times the square of the depth
  int reduction = 0;             // of any move but the first
  int reduction_growth = 0;      // more, times the logarithms of the depth and of the move's number
  int reduction_off_line = 0;    // more, in a null window
  int reduction_of_offer = 0;    // more, for a move that gives material away
  int reduction_by_history = 0;  // less for the best history, and more for the worst
  int reduction_by_deficit = 0;  // more, even of the first move, for each man or pawn short of alpha
  int offer_demotion = 0;        // in hundredths of the best history, for a step into a jump

  friend bool operator==(const Tuning&, const Tuning&) = default;
};

struct Tunable {
  std::string_view id;
  int Tuning::* value;
  Technique technique;
  int least_change;  // that is likely to show in a match
};

inline constexpr auto all_tunables = std::to_array<Tunable>({
    {"aspiration_margin", &Tuning::aspiration_margin, Technique::Aspiration, 2},
    {"reverse_futility_margin", &Tuning::reverse_futility_margin, Technique::ReverseFutility, 6},
    {"reverse_futility_per_ply", &Tuning::reverse_futility_per_ply, Technique::ReverseFutility, 4},
    {"futility_margin", &Tuning::futility_margin, Technique::Futility, 30},
    {"futility_per_ply", &Tuning::futility_per_ply, Technique::Futility, 20},
    {"late_moves", &Tuning::late_moves, Technique::LateMovePruning, 3},
    {"late_moves_growth", &Tuning::late_moves_growth, Technique::LateMovePruning, 2},
    {"reduction", &Tuning::reduction, Technique::Reductions, 40},
    {"reduction_growth", &Tuning::reduction_growth, Technique::Reductions, 10},
    {"reduction_off_line", &Tuning::reduction_off_line, Technique::Reductions, 40},
    {"reduction_of_offer", &Tuning::reduction_of_offer, Technique::Reductions, 60},
    {"reduction_by_history", &Tuning::reduction_by_history, Technique::Reductions, 70},
    {"reduction_by_deficit", &Tuning::reduction_by_deficit, Technique::Reductions, 20},
    {"offer_demotion", &Tuning::offer_demotion, Technique::History, 15},
});

}  // namespace hopscope::ai
