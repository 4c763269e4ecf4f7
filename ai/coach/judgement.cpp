#include "ai/coach/judgement.hpp"

#include <algorithm>

#include "ai/coach/comparison.hpp"
#include "ai/coach/proved_judgement.hpp"
#include "ai/coach/purpose.hpp"
#include "rules/legal_moves.hpp"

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

Judgement weighed(const History& history, const ScoredLine& played, const ScoredLine& rival,
                  const SearchBudget& budget) {
  const Forecast forecast = forecast_of(history, played);
  Judgement judgement{.position = history.position(),
                      .grade = grade_of(history.game(), rival.score, played.score),
                      .played = forecast,
                      .best = rival.score > played.score ? forecast_of(history, rival) : forecast,
                      .for_played = {},
                      .for_best = {}};
  if (judgement.does_as_well()) {
    judgement.for_played = merit_of(history, judgement.played);
    judgement.for_best =
        rival.score > played.score ? merit_of(history, judgement.best) : judgement.for_played;
  } else {
    Comparison comparison(history, {rival, judgement.best}, {played, judgement.played}, budget);
    judgement.for_played = comparison.fault();
    judgement.for_best = comparison.merit(judgement.for_played);
  }
  return judgement;
}

Judgement judge_by(const History& history, const Move& move, ScoredLine best, const SearchBudget& budget) {
  if (!lead_to_one_position(history, move, best.moves.front()))
    return judge_against(history, move, best.moves.front(), budget);
  best.moves.front() = move;
  return weighed(history, best, best, budget);
}

ScoredLine best_line(const History& history, std::uint64_t nodes, const std::stop_token& stop) {
  return search(history, {.nodes = nodes}, stop).lines.at(0);
}

}  // namespace

int Judgement::score_after() const {
  // One of the plies to the end has now been played.
  return is_decisive(played.score) ? played.score + (played.score > 0 ? 1 : -1) : played.score;
}

Judgement judge(const History& history, const Move& move, const SearchBudget& budget) {
  if (auto proved = proved_judgement(history, move, budget)) return std::move(*proved);
  const ScoredLine best = best_line(history, budget.nodes, budget.stop);
  Judgement judgement = judge_by(history, move, best, budget);
  if (grade_of(history.game(), best.score, judgement.best.score) < Grade::Mistake) return judgement;
  // The second search refuted the best move, so a larger one looks for a third.
  return judge_by(history, move, best_line(history, 4 * budget.nodes, budget.stop), budget);
}

// One search scores both moves, so that they are seen to the same depth.
Judgement judge_against(const History& history, const Move& move, const Move& answer,
                        const SearchBudget& budget) {
  if (auto proved = proved_judgement(history, move, budget)) return std::move(*proved);
  if (lead_to_one_position(history, move, answer)) {
    const ScoredLine line = search_among(history, {move}, budget).lines.front();
    return weighed(history, line, line, budget);
  }
  const SearchResult both = search_among(history, {answer, move}, budget);
  const auto line_of = [&](const Move& first) {
    const auto found =
        std::ranges::find_if(both.lines, [&](const ScoredLine& line) { return line.moves.front() == first; });
    // A crowded position can use up the budget on one of the two.
    return found != both.lines.end() ? *found : search_among(history, {first}, budget).lines.front();
  };
  return weighed(history, line_of(move), line_of(answer), budget);
}

std::optional<Advice> advise(const History& history, const SearchBudget& budget) {
  if (auto proved = proved_advice(history, budget)) return proved;
  const SearchResult found = search(history, {.nodes = 2 * budget.nodes, .lines = 2}, budget.stop);
  if (found.lines.empty()) return std::nullopt;
  const ScoredLine& best = found.lines.front();
  Advice advice{history.position(), forecast_of(history, best), {}, std::nullopt};
  advice.grounds = merit_of(history, advice.best);
  if (found.lines.size() == 1) {
    if (advice.grounds.claims.empty() && legal_moves(history.position(), 2).size() == 1)
      advice.grounds.claims = {claim::OnlyMove{}};
    return advice;
  }
  const Judgement& next = advice.runner_up.emplace(weighed(history, found.lines[1], best, budget));
  if (!next.does_as_well()) {
    advice.grounds = next.for_best;
    return advice;
  }
  if (advice.grounds.claims.empty()) advice.grounds = purpose_of(history, advice.best);
  if (advice.grounds.claims.empty())
    advice.grounds =
        Comparison(history, {best, advice.best}, {found.lines[1], next.played}, budget).merit({});
  return advice;
}

}  // namespace hopscope::ai
