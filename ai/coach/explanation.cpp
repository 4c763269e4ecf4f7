#include "ai/coach/explanation.hpp"

#include <fmt/core.h>

#include "ai/coach/claim_wording.hpp"
#include "ai/endings/verdict_wording.hpp"

namespace hopscope::ai {
namespace {

// "+0.35" or "a loss in 2", to stand as a noun.
std::string score_as_noun(int score, bool is_proved) {
  if (is_proved && score == draw_score) return "a draw";
  const int moves = (plies_to_end(score) + 1) / 2;
  if (!is_decisive(score) || moves == 0) return score_text(score);
  return fmt::format("a {} in {}", score > 0 ? "win" : "loss", moves);
}

}  // namespace

std::string Explainer::name(const Position& position, const Forecast& forecast) const {
  return write_move(position, forecast.move(), notation_);
}

Explanation Explainer::said(const Position& position, const Grounds& grounds, std::string otherwise) const {
  if (grounds.claims.empty()) return {std::move(otherwise), grounds.line};
  return {claims_text(position, grounds, wording_, notation_), grounds.line, true, grounds.incomplete};
}

Explanation Explainer::played(const Judgement& judgement) const {
  if (const auto& verdict = judgement.proved) {
    std::string text = endings::VerdictWording{judgement.position, *verdict, wording_, notation_}.played();
    if (!judgement.for_played.claims.empty())
      text += " " + claims_text(judgement.position, judgement.for_played, wording_, notation_);
    return {text, judgement.played.line, true};
  }
  const std::string move = name(judgement.position, judgement.played);
  return said(
      judgement.position, judgement.for_played,
      judgement.does_as_well()
          ? fmt::format("The engine finds nothing clearly better than {}.", move)
          : fmt::format("The engine likes the position less after {}, but has no concrete reason to show.",
                        move));
}

Explanation Explainer::better(const Judgement& judgement) const {
  if (const auto& verdict = judgement.proved)
    return {endings::VerdictWording{judgement.position, *verdict, wording_, notation_}.best(),
            judgement.best.line, true};
  return said(judgement.position, judgement.for_best,
              fmt::format("The engine prefers {} ({}).", name(judgement.position, judgement.best),
                          score_text(judgement.best.score)));
}

Explanation Explainer::advice(const Advice& advice) const {
  const auto& [position, best, grounds, runner_up, proved] = advice;
  if (proved)
    return {
        "This ending is solved. " + endings::VerdictWording{position, *proved, wording_, notation_}.best(),
        best.line, true};
  Explanation explanation =
      said(position, grounds,
           fmt::format("The engine prefers {} ({}).", name(position, best), score_text(best.score)));
  if (!runner_up) return explanation;
  // What is claimed of the next best move is in another line, which is not shown.
  const std::string next = name(position, runner_up->played);
  const std::string score = score_text(runner_up->played.score);
  explanation.text += runner_up->does_as_well()
                          ? fmt::format(" {} is about as good ({}).", next, score)
                          : fmt::format(" It is the only good move ({}): the next best is {} ({}).",
                                        score_text(best.score), next, score);
  return explanation;
}

std::string Explainer::scores(const Judgement& judgement) const {
  return fmt::format("{}'s score: {} before, {} after.", wording_.side(judgement.position.side_to_move()),
                     score_as_noun(judgement.best.score, judgement.proved.has_value()),
                     score_as_noun(judgement.score_after(), judgement.proved.has_value()));
}

}  // namespace hopscope::ai
