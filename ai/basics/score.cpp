#include "ai/basics/score.hpp"

#include <cstdlib>

#include <fmt/core.h>

namespace hopscope::ai {

std::string score_text(int score) {
  if (std::abs(score) >= infinite_score) return score > 0 ? "+∞" : "-∞";
  if (is_decisive(score)) {
    const int moves = (plies_to_end(score) + 1) / 2;
    if (moves == 0) return score > 0 ? "won" : "lost";
    return fmt::format("{} in {}", score > 0 ? "wins" : "loses", moves);
  }
  if (score == 0) return "0.00";
  return fmt::format("{}{}.{:02}", score > 0 ? '+' : '-', std::abs(score) / 100, std::abs(score) % 100);
}

std::string score_text(int score, Bound bound) {
  // No win is quicker than the next move, and no loss is.
  const bool is_utmost = bound == Bound::AtLeast ? score >= win_in(2) : score <= loss_in(2);
  if (bound == Bound::Exact || is_utmost) return score_text(score);
  if (is_decisive(score)) return (bound == Bound::AtLeast ? "at worst " : "at best ") + score_text(score);
  return (bound == Bound::AtLeast ? "≥ " : "≤ ") + score_text(score);
}

std::string window_text(ScoreWindow window) {
  return score_text(window.alpha) + " to " + score_text(window.beta);
}

}  // namespace hopscope::ai
