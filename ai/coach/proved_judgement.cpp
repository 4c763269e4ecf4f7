#include "ai/coach/proved_judgement.hpp"

#include "ai/coach/motifs.hpp"

namespace hopscope::ai {
namespace {

Forecast proved_forecast(const History& history, const endings::ProvedLine& line) {
  History played = history;
  for (const Move& move : line.moves) played.play(move);
  return {.line = line.moves,
          .score = line.proof.score(),
          .end = played.outcome() ? Forecast::End::GameOver : Forecast::End::Open,
          .outcome = played.outcome(),
          .material = material_change(history.position(), line.moves)};
}

// The start of a line, which is as far as a person can see a cause in it.
Continuation opening_of_line(const History& history, Forecast forecast) {
  constexpr int plies_in_view = 6;
  forecast.line.resize(static_cast<std::size_t>(Continuation(history, forecast).at_rest(plies_in_view)));
  return {history, forecast};
}

// What the opponent gets in the played line that it does not get in the best one.
Grounds visible_fault(const History& history, const Judgement& judgement) {
  const Continuation played = opening_of_line(history, judgement.played);
  const Continuation best = opening_of_line(history, judgement.best);
  for (const Motif find : {motif::material, motif::breakthrough, motif::opposition, motif::king_attack}) {
    if (auto grounds = find({opponent(played.mover()), played, best})) return std::move(*grounds);
  }
  return {.line = judgement.played.line};
}

Grade grade_of_result(const endings::Verdict& verdict) {
  if (!verdict.changes_result()) return Grade::Good;
  return verdict.played.proof.in_this_game() == endings::Value::Loss ? Grade::Blunder : Grade::Mistake;
}

}  // namespace

std::optional<Judgement> proved_judgement(const History& history, const Move& move,
                                          const SearchBudget& budget) {
  const auto verdict = verdict_on(budget.tables.stopped_by(budget.stop), history, move);
  if (!verdict) return std::nullopt;
  Judgement judgement{.position = history.position(),
                      .grade = grade_of_result(*verdict),
                      .played = proved_forecast(history, verdict->played),
                      .best = proved_forecast(history, verdict->best),
                      .for_played = {.line = verdict->played.moves},
                      .for_best = {.line = verdict->best.moves},
                      .proved = verdict};
  if (verdict->changes_result()) judgement.for_played = visible_fault(history, judgement);
  return judgement;
}

std::optional<Advice> proved_advice(const History& history, const SearchBudget& budget) {
  const endings::Lookup lookup = budget.tables.stopped_by(budget.stop);
  const auto solution = solution_of(lookup, history);
  const auto verdict = solution ? verdict_on(lookup, history, solution->lines.front().move()) : std::nullopt;
  if (!verdict) return std::nullopt;
  return Advice{.position = history.position(),
                .best = proved_forecast(history, verdict->best),
                .grounds = {.line = verdict->best.moves},
                .proved = verdict};
}

}  // namespace hopscope::ai
