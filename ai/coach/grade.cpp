#include "ai/coach/grade.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "ai/basics/score.hpp"
#include "ai/scales.hpp"

namespace hopscope::ai {
namespace {

Grade grade_by_prospects(Game game, int best_score, int score) {
  // Past this, whether a search happens to see the end says little about the move.
  const int overwhelming = 6 * scales[game].winning_lead;
  const auto capped = [&](int s) { return prospects(game, std::clamp(s, -overwhelming, overwhelming)); };
  const int lost = capped(best_score) - capped(score);
  if (lost >= 400) return Grade::Blunder;
  if (lost >= 280) return Grade::Mistake;
  return lost >= 150 ? Grade::Inaccuracy : Grade::Good;
}

// Errors that are reported even when the game is all but decided.
Grade least_grade(Game game, int best_score, int score) {
  constexpr int plies_in_sight = 5;
  const auto in_sight = [](int s) { return plies_to_end(s) <= plies_in_sight; };
  if (is_loss(score) && in_sight(score) && !is_loss(best_score)) return Grade::Blunder;
  if (is_win(best_score) && in_sight(best_score) && !is_win(score)) return Grade::Mistake;
  const int lead = scales[game].winning_lead;
  const bool was_tenable = best_score > -lead;
  if (was_tenable && score <= -lead && 3 * (best_score - score) >= 2 * lead) return Grade::Blunder;
  const bool is_contested = std::min(std::abs(best_score), std::abs(score)) < 3 * lead;
  return is_contested && best_score - score >= lead ? Grade::Inaccuracy : Grade::Good;
}

}  // namespace

int prospects(Game game, int score) {
  if (is_decisive(score)) return score > 0 ? certain_prospects : -certain_prospects;
  return certain_prospects * score / (std::abs(score) + scales[game].winning_lead);
}

Grade grade_of(Game game, int best_score, int score) {
  return std::max(grade_by_prospects(game, best_score, score), least_grade(game, best_score, score));
}

std::string_view grade_name(Grade grade) {
  constexpr std::array<std::string_view, 4> names{"good move", "inaccuracy", "mistake", "blunder"};
  return names[static_cast<std::size_t>(grade)];
}

std::string_view grade_mark(Grade grade) {
  constexpr std::array<std::string_view, 4> marks{"", "?!", "?", "??"};
  return marks[static_cast<std::size_t>(grade)];
}

}  // namespace hopscope::ai
