// Scores: hundredths of a man or pawn for the side to move, with won and lost games beyond them all.
#pragma once

#include <cstdint>
#include <string>

namespace hopscope::ai {

inline constexpr int deepest_ply = 128;
inline constexpr int longest_win = 512;   // in plies: an ending table sees further than a search
inline constexpr int win_score = 30'000;  // less one for each ply that the win takes
inline constexpr int infinite_score = win_score + 1;
inline constexpr int draw_score = 0;

constexpr int win_in(int plies) { return win_score - plies; }
constexpr int loss_in(int plies) { return -win_in(plies); }
constexpr bool is_win(int score) { return score >= win_in(longest_win); }
constexpr bool is_loss(int score) { return is_win(-score); }
constexpr bool is_decisive(int score) { return is_win(score) || is_loss(score); }
// For a decisive score.
constexpr int plies_to_end(int score) { return win_score - (score < 0 ? -score : score); }

// What a position's score is worth to the side that moved into it.
constexpr int score_a_ply_before(int score) {
  return -score + (is_win(score) ? 1 : 0) - (is_loss(score) ? 1 : 0);
}

// Whether a search's score is exact, a lower bound or an upper bound.
enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

// The scores that can still matter: above alpha, which the mover is sure of, and below beta, which the
// opponent is.
struct ScoreWindow {
  int alpha = -infinite_score;
  int beta = infinite_score;

  // The question "is the score above this?", with no room for an exact answer.
  static constexpr ScoreWindow null_above(int score) { return {score, score + 1}; }

  [[nodiscard]] constexpr bool is_null() const { return beta == alpha + 1; }
  [[nodiscard]] constexpr ScoreWindow for_opponent() const { return {-beta, -alpha}; }
  [[nodiscard]] constexpr Bound bound_of(int score) const {
    if (score >= beta) return Bound::AtLeast;
    return score <= alpha ? Bound::AtMost : Bound::Exact;
  }

  friend constexpr bool operator==(ScoreWindow, ScoreWindow) = default;
};

constexpr Bound for_opponent(Bound bound) {
  if (bound == Bound::Exact) return bound;
  return bound == Bound::AtLeast ? Bound::AtMost : Bound::AtLeast;
}

// "+0.35", "0.00", "wins in 3" or "loses in 2", counting moves.
std::string score_text(int score);
// "≥ +0.35" or "at best loses in 3" for a bound.
std::string score_text(int score, Bound bound);
// "-0.20 to +0.30".
std::string window_text(ScoreWindow window);

}  // namespace hopscope::ai
