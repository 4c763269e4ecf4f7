#include "ai/coach/judgement.hpp"

#include <algorithm>

namespace hopscope::ai {
namespace {

bool lead_to_one_position(const History& history, const Move& a, const Move& b) {
  return history.position().effect_of(a) == history.position().effect_of(b);
}

SearchResult search_among(const History& history, std::vector<Move> moves, const SearchBudget& budget) {
  const int lines = static_cast<int>(moves.size());
  return search(history, {.nodes = budget.nodes, .lines = lines, .only_moves = std::move(moves)},
                budget.stop);
}

Judgement weighed(const History& history, const ScoredLine& played, const ScoredLine& rival) {
  const Forecast forecast = forecast_of(history, played);
  return {.position = history.position(),
          .grade = grade_of(history.game(), rival.score, played.score),
          .played = forecast,
          .best = rival.score > played.score ? forecast_of(history, rival) : forecast};
}

Judgement judge_by(const History& history, const Move& move, ScoredLine best, const SearchBudget& budget) {
  if (!lead_to_one_position(history, move, best.moves.front()))
    return judge_against(history, move, best.moves.front(), budget);
  best.moves.front() = move;
  return weighed(history, best, best);
}

ScoredLine best_line(const History& history, std::uint64_t nodes, const std::stop_token& stop) {
  return search(history, {.nodes = nodes}, stop).lines.at(0);
}

}  // namespace

Judgement judge(const History& history, const Move& move, const SearchBudget& budget) {
  const ScoredLine best = best_line(history, budget.nodes, budget.stop);
  Judgement judgement = judge_by(history, move, best, budget);
  if (grade_of(history.game(), best.score, judgement.best.score) < Grade::Mistake) return judgement;
  // The second search refuted the best move, so a larger one looks for a third.
  return judge_by(history, move, best_line(history, 4 * budget.nodes, budget.stop), budget);
}

// One search scores both moves, so that they are seen to the same depth.
Judgement judge_against(const History& history, const Move& move, const Move& answer,
                        const SearchBudget& budget) {
  if (lead_to_one_position(history, move, answer)) {
    const ScoredLine line = search_among(history, {move}, budget).lines.front();
    return weighed(history, line, line);
  }
  const SearchResult both = search_among(history, {answer, move}, budget);
  const auto line_of = [&](const Move& first) {
    const auto found =
        std::ranges::find_if(both.lines, [&](const ScoredLine& line) { return line.moves.front() == first; });
    // A crowded position can use up the budget on one of the two.
    return found != both.lines.end() ? *found : search_among(history, {first}, budget).lines.front();
  };
  return weighed(history, line_of(move), line_of(answer));
}

std::optional<Advice> advise(const History& history, const SearchBudget& budget) {
  const SearchResult found = search(history, {.nodes = 2 * budget.nodes, .lines = 2}, budget.stop);
  if (found.lines.empty()) return std::nullopt;
  Advice advice{history.position(), forecast_of(history, found.lines.front())};
  if (found.lines.size() > 1) advice.runner_up = weighed(history, found.lines[1], found.lines.front());
  return advice;
}

}  // namespace hopscope::ai
