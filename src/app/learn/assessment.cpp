#include "app/learn/assessment.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace hopscope::app {
namespace {

// Scores a drawn ending as a win for the defender, so that a search which forces one says so.
class DrawIsEnough final : public ai::KnownEndings {
 public:
  DrawIsEnough(std::shared_ptr<ai::KnownEndings> endings, Side defender)
      : endings_(std::move(endings)), defender_(defender) {}

  [[nodiscard]] int most_pieces() const override { return endings_->most_pieces(); }
  std::optional<int> score(const Position& position) override {
    const std::optional<int> known = endings_->score(position);
    if (known != ai::draw_score) return known;
    return position.side_to_move() == defender_ ? ai::win_in(1) : ai::loss_in(1);
  }

 private:
  std::shared_ptr<ai::KnownEndings> endings_;
  Side defender_;
};

ai::endings::Lookup without_waiting(const ai::SearchBudget& budget, Game game) {
  ai::endings::Lookup lookup = budget.tables.stopped_by(budget.stop);
  lookup.effort.solves_up_to = std::min(lookup.effort.solves_up_to, ai::endings::reach_of[game].at_once);
  return lookup;
}

// It leaves no defence out, so a win that it finds is a proof.
ai::SearchSettings proving_search(const ai::SearchBudget& budget, Game game) {
  ai::SearchSettings settings{.nodes = budget.nodes};
  settings.techniques =
      settings.techniques.without(ai::Technique::Futility).without(ai::Technique::LateMovePruning);
  if (const ai::endings::Lookup lookup = without_waiting(budget, game); lookup.tables)
    settings.endings = known_endings(lookup.tables, ai::endings::reach_of[game].when_met, lookup.effort);
  return settings;
}

int score_for_side(Side side, const History& history, int movers_score) {
  return history.position().side_to_move() == side ? movers_score : -movers_score;
}

std::optional<Assessment> assess_by_tables(const History& history, Side side,
                                           const ai::endings::Lookup& lookup) {
  const auto solution = solution_of(lookup, history);
  if (!solution) return std::nullopt;
  return Assessment{side, Assessment::Basis::Tables, score_for_side(side, history, solution->proof.score()),
                    solution->lines.front().move()};
}

}  // namespace

std::optional<ai::endings::Value> Assessment::value() const {
  using enum ai::endings::Value;
  if (basis == Basis::Opinion) return std::nullopt;
  return score == ai::draw_score ? Draw : score > 0 ? Win : Loss;
}

std::string Assessment::result(const Wording& words) const {
  if (score == ai::draw_score) return "it is a draw";
  const std::string_view winner = words.side(score > 0 ? side : opponent(side));
  if (!move) return fmt::format("{} has won", winner);
  // A search may have missed a quicker way.
  return fmt::format("{} {}", winner,
                     basis == Basis::Tables ? ai::score_text(std::abs(score)) : "wins by force");
}

Assessment assess_by_search(const History& history, Side side, const ai::SearchBudget& budget,
                            std::vector<Move> moves) {
  ai::SearchSettings settings = proving_search(budget, history.game());
  settings.only_moves = std::move(moves);
  const ai::SearchResult found = ai::search(history, settings, budget.stop);
  const bool is_proof = found.move && ai::is_decisive(found.score) && !found.incomplete;
  return {side, is_proof ? Assessment::Basis::Search : Assessment::Basis::Opinion,
          score_for_side(side, history, found.score), found.move};
}

Assessment assess(const History& history, Side side, const ai::SearchBudget& budget) {
  if (const auto outcome = history.outcome()) {
    const int decided = outcome->winner == side ? ai::win_in(0) : ai::loss_in(0);
    return {side, Assessment::Basis::Search, outcome->winner ? decided : ai::draw_score, std::nullopt};
  }
  if (auto known = assess_by_tables(history, side, without_waiting(budget, history.game()))) return *known;
  Assessment searched = assess_by_search(history, side, budget);
  if (searched.value()) return searched;
  return assess_by_tables(history, side, budget.tables.stopped_by(budget.stop)).value_or(searched);
}

std::optional<ai::SearchResult> proof_of_no_win(const History& history, Side side,
                                                const ai::SearchBudget& budget) {
  ai::SearchSettings settings = proving_search(budget, history.game());
  if (!settings.endings) return std::nullopt;
  settings.endings = std::make_shared<DrawIsEnough>(settings.endings, opponent(side));
  ai::SearchResult found = ai::search(history, settings, budget.stop);
  if (!found.move || found.incomplete || !ai::is_loss(score_for_side(side, history, found.score)))
    return std::nullopt;
  return found;
}

}  // namespace hopscope::app
