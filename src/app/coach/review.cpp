#include "app/coach/review.hpp"

#include <algorithm>

#include "ai/coach/review.hpp"
#include "rules/records/side_names.hpp"

namespace hopscope::app {

Review::Review(BoardState& board, const Preferences& preferences, Workers& workers, EndingTables& tables,
               History game, std::array<bool, 2> listed, Show show)
    : board_(board),
      preferences_(preferences),
      workers_(workers),
      tables_(tables),
      game_(std::make_shared<const History>(std::move(game))),
      home_(board.mode().id()),
      listed_(listed),
      show_(std::move(show)) {
  judge_next_move();
}

int Review::slips_of(Side side) const {
  return static_cast<int>(std::ranges::count_if(judgements_, [&](const ai::Judgement& judgement) {
    return !judgement.does_as_well() && judgement.position.side_to_move() == side;
  }));
}

std::vector<int> Review::listed_slips() const {
  std::vector<int> plies;
  for (int ply = 0; const ai::Judgement& judgement : judgements_) {
    if (!judgement.does_as_well() && lists(judgement.position.side_to_move())) plies.push_back(ply);
    ++ply;
  }
  return plies;
}

std::optional<int> Review::slip_after(int ply) const {
  const std::vector<int> plies = listed_slips();
  const auto next = std::ranges::upper_bound(plies, ply);
  return next != plies.end() ? std::optional(*next) : std::nullopt;
}

LineLocation Review::location_of(int ply) const { return LineLocation::at_ply(*game_, ply + 1, "This game"); }

void Review::choose(int ply) {
  set_chosen(ply);
  show_(location_of(ply));
}

void Review::choose_slip(bool onward) {
  const std::vector<int> plies = listed_slips();
  if (plies.empty()) return;
  const auto later = std::ranges::lower_bound(plies, chosen_.value_or(0));
  const int previous = later == plies.begin() ? plies.back() : *std::prev(later);
  choose(onward ? slip_after(chosen_.value_or(-1)).value_or(plies.front()) : previous);
}

void Review::show_better_move(bool shown) {
  if (!chosen_ || *chosen_ >= std::ssize(judgements_)) return;
  shows_better_move_ = shown;
  const std::vector<Move>& better = judgements_[*chosen_].for_best.line;
  shown ? board_.cursor().visit(LineLocation::in_sequel(game_->first(*chosen_), better, 1, "Better"))
        : show_(location_of(*chosen_));
}

void Review::annotate(Record& record) const {
  ai::annotate(record, record.follow(Record::root, game_->moves()), judgements_,
               ai::Explainer(wording_of(record), preferences_.notation(game_->game())));
}

void Review::update() {
  if (!judging_.pending()) judge_next_move();
  while (auto judgement = judging_.take()) {
    judgements_.push_back(std::move(*judgement));
    judge_next_move();
  }
  const bool concludes = is_finished() && !std::exchange(has_concluded_, true);
  if (board_.mode().id() != home_) return;
  follow_board();
  // If the board is still at the start or the end of the game, go to the worst slip.
  const LineLocation& shown = board_.cursor().selected();
  const bool has_waited = shown.ply == 0 || (shown.ply == game_->plies() && shown.line == *game_);
  if (concludes && has_waited) choose_worst_slip();
}

void Review::judge_next_move() {
  if (is_finished()) return;
  const int ply = static_cast<int>(judgements_.size());
  const std::optional<ai::endings::Lookup> lookup = tables_.awaited_lookup(game_->position(ply));
  if (!lookup) return;
  judging_ = {workers_, [game = game_, ply, tables = *lookup](auto& control) {
                return ai::judge_ply(*game, ply, {.stop = control.stop_token(), .tables = tables});
              }};
}

void Review::choose_worst_slip() {
  const std::vector<int> plies = listed_slips();
  if (plies.empty() || std::ranges::count(plies, chosen_) > 0) return;
  choose(worst_of(plies));
}

std::optional<int> Review::losing_move() const {
  std::vector<int> plies;
  for (int ply = 0; ply < game_->plies() && is_finished(); ++ply) {
    if (game_->position(ply).side_to_move() != notes_.loser) continue;
    if (judgements_[ply].best.score >= ai::draw_score) plies.clear();
    if (!judgements_[ply].does_as_well()) plies.push_back(ply);
  }
  return plies.empty() ? std::nullopt : std::optional(worst_of(plies));
}

int Review::worst_of(const std::vector<int>& plies) const {
  return std::ranges::max(plies, {}, [&](int ply) {
    const ai::Judgement& slip = judgements_[ply];
    return std::pair(slip.grade, ai::prospects(game_->game(), slip.best.score) -
                                     ai::prospects(game_->game(), slip.played.score));
  });
}

// Stepping through the game moves the choice along. Stepping through some other line does not.
void Review::follow_board() {
  const LineLocation& location = board_.cursor().selected();
  const bool is_in_a_line = board_.cursor().selection() && location.line != *game_;
  if (is_in_a_line || !location.has_move() || location.ply > game_->plies()) return;
  if (location.after().key() == game_->position(location.ply).key()) set_chosen(location.ply - 1);
}

void Review::set_chosen(int ply) {
  if (std::exchange(chosen_, ply) != ply) shows_better_move_ = false;
}

}  // namespace hopscope::app
