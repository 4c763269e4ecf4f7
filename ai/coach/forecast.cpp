#include "ai/coach/forecast.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/evaluation.hpp"
#include "ai/scales.hpp"

namespace hopscope::ai {
namespace {

// A person cannot follow more, and the far end of a search's line is its least certain part.
constexpr int longest_forecast = 16;

// Plays a line, and then the captures that are still due.
void play_out(History& history, std::span<const Move> line) {
  for (const Move& move : line.first(std::min<std::size_t>(line.size(), longest_forecast))) {
    history.play(move);
    if (history.outcome()) return;
  }
  play_captures_due(history);
}

// A change of material that the score does not reflect comes from the shallow search at the line's end.
bool bears_out(int swing, int gain) {
  return std::abs(gain) < notable_gain || (gain > 0 ? swing : -swing) >= std::abs(gain) / 2;
}

// The fewest plies after which it is quiet and the material accounts for the score, or else comes nearest.
std::optional<std::size_t> telling_length(History history, std::span<const Move> line, int score) {
  constexpr std::size_t plies_of_a_plan = 4;
  const Side mover = history.position().side_to_move();
  const int swing = is_decisive(score) ? material_change(history.position(), line).gain(mover)
                                       : score - evaluate_terms(history.position());
  // Past a commanding lead the rest follows by itself, and would only make the line long.
  const int commanding = scales[history.game()].commanding_lead;
  const auto capped = [&](int lead) { return std::clamp(lead, -commanding, commanding); };
  const int near_enough = std::max(notable_gain, std::abs(capped(swing)) / 3);
  std::optional<std::size_t> length;
  int least_gap = infinite_score;
  int gain_so_far = infinite_score;
  MaterialChange material;
  for (std::size_t plies = 1; plies <= line.size(); ++plies) {
    material.add(history.position(), line[plies - 1]);
    history.play(line[plies - 1]);
    const int gain = material.gain(mover);
    const int gap = std::max(std::abs(capped(swing) - capped(gain)), near_enough);
    const bool is_nearer = gap < least_gap && std::abs(gain - gain_so_far) >= notable_gain;
    // With no material to show, a few moves at least show the idea.
    const bool shows_more = gap == least_gap && std::abs(gain) < notable_gain && plies <= plies_of_a_plan;
    if (!is_nearer && !shows_more) continue;
    if (!bears_out(swing, gain) || history.outcome() || !is_quiet(history)) continue;
    length = plies;
    least_gap = gap;
    gain_so_far = gain;
  }
  return length;
}

// A line's last moves may end the game although its score is not decisive.
bool vouches_for(int score, const Outcome& outcome, Side mover) {
  if (!outcome.winner) return score == draw_score;
  return *outcome.winner == mover ? is_win(score) : is_loss(score);
}

}  // namespace

std::optional<Move> move_due(const History& history) {
  const std::optional<Move> move = search(history, {.nodes = 6'000, .depth = 2}).move;
  return move && (!move->is_step() || move->promotion) ? move : std::nullopt;
}

void play_captures_due(History& history) {
  for (int extra = 0; extra < longest_forecast / 2 && !history.outcome(); ++extra) {
    const std::optional<Move> due = move_due(history);
    if (!due) return;
    history.play(*due);
  }
}

bool is_quiet(const History& history) {
  return history.position().forced_pieces() == 0 && !move_due(history);
}

Forecast forecast_of(const History& history, const ScoredLine& found) {
  History played = history;
  play_out(played, found.moves);
  const std::span<const Move> whole = played.moves().subspan(history.moves().size());

  Forecast forecast{.score = found.score};
  std::size_t length = std::min(found.moves.size(), whole.size());
  const std::optional<Outcome> outcome = played.outcome();
  if (outcome && vouches_for(found.score, *outcome, history.position().side_to_move())) {
    forecast.end = Forecast::End::GameOver;
    forecast.outcome = outcome;
    length = whole.size();
  } else if (const auto telling = telling_length(history, whole, found.score)) {
    forecast.end = Forecast::End::Quiet;
    length = *telling;
  }
  // An immediate loss needs no search to confirm it.
  const bool speaks_for_itself = forecast.outcome && length <= 2 && is_loss(found.score);
  forecast.incomplete = found.incomplete && !speaks_for_itself;
  forecast.line.assign(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(length));
  forecast.material = material_change(history.position(), forecast.line);
  return forecast;
}

}  // namespace hopscope::ai
