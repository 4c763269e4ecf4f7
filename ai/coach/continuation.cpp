#include "ai/coach/continuation.hpp"

#include <algorithm>

namespace hopscope::ai {
namespace {

// In plies: how far a line is followed, and how much of each search's line is trusted.
struct Pace {
  int horizon = 0;
  std::size_t stride = 0;
};

constexpr PerFamily<Pace> paces{{.horizon = 20, .stride = 4}, {.horizon = 8, .stride = 2}};
constexpr int longest_forced_win = 60;

}  // namespace

Continuation::Continuation(const History& before, int score, bool incomplete)
    : played_(before), start_(before.plies()), score_(score), incomplete_(incomplete) {}

Continuation::Continuation(const History& before, const Forecast& forecast)
    : Continuation(before, forecast.score, forecast.incomplete) {
  play(forecast.line);
}

Continuation Continuation::followed(const History& before, const ScoredLine& found,
                                    const SearchBudget& budget) {
  const Pace& pace = paces[before.game()];
  const bool is_forced = is_decisive(found.score);
  const auto trusted = [&](std::span<const Move> moves, std::size_t plies) {
    return is_forced ? moves : moves.first(std::min(moves.size(), plies));
  };
  Continuation line(before, found.score, found.incomplete);
  line.play(trusted(found.moves, std::max(pace.stride, found.moves.size() / 2)));
  while (!line.outcome() && line.plies() < (is_forced ? longest_forced_win : pace.horizon)) {
    const SearchResult next = search(line.played_, {.nodes = budget.nodes / 4 + 1}, budget.stop);
    // An end that the first search did not see may rest on a weak move along the way.
    if (next.pv.empty() || is_decisive(next.score) != is_forced) break;
    line.score_ = line.plies() % 2 == 0 ? next.score : -next.score;
    line.incomplete_ = line.incomplete_ || next.incomplete;
    line.play(trusted(next.pv, pace.stride));
  }
  play_captures_due(line.played_);
  if (!is_forced && line.outcome() && line.plies() > 1) line.played_.undo();
  return line;
}

void Continuation::play(std::span<const Move> moves) {
  for (const Move& move : moves) {
    played_.play(move);
    if (outcome()) return;
  }
}

std::span<const Move> Continuation::first(int plies) const {
  return played_.moves().subspan(static_cast<std::size_t>(start_), static_cast<std::size_t>(plies));
}

int Continuation::at_rest(int plies) const {
  while (plies < this->plies() && !is_quiet(played_.first(start_ + plies))) ++plies;
  return std::min(plies, this->plies());
}

}  // namespace hopscope::ai
