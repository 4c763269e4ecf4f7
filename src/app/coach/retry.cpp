#include "app/coach/retry.hpp"

namespace hopscope::app {
namespace {

// Seconds between the moves of a line that is played out.
constexpr double retry_line_pause = 0.5;

}  // namespace

Retry::Retry(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
             EndingTables& tables, Navigation& navigation)
    : Exercise(board, clock, workers, retry_line_pause),
      preferences_(preferences),
      tables_(tables),
      navigation_(navigation) {}

void Retry::begin(Slip slip) {
  if (!board_.is_in(id())) {
    home_ = board_.mode().id();
    near_side_ = board_.mode().near_side();
  }
  slip_ = std::move(slip);
  shows_piece_ = false;
  try_again();
  navigation_.choose_mode(id());
}

void Retry::try_again() {
  history_ = slip().before;
  tried_.reset();
  set_phase(Phase::Trying);
  board_.cursor().clear_selection();
}

void Retry::play(const Move& legal_move) {
  const Position& position = slip().before.position();
  history_.play(legal_move);
  if (position.effect_of(legal_move) == position.effect_of(slip().move())) return announce(slip().judgement);
  judge([slip = slip(), legal_move, tables = tables_.lookup(position)](const std::stop_token& stop) {
    return ai::judge_against(slip.before, legal_move, slip.judgement.best.move(),
                             {.stop = stop, .tables = tables});
  });
}

void Retry::announce(ai::Judgement judgement) {
  tried_ = std::move(judgement);
  const ai::Explanation said = explanation().value();
  // The line starts with the move that was tried.
  const std::size_t unplayed = said.is_concrete || !tried_->does_as_well() ? said.line.size() - 1 : 0;
  set_phase(tried_->does_as_well() ? Phase::Solved : Phase::Failed, std::span(said.line).last(unplayed));
}

void Retry::hint() {
  if (hides_answers()) std::exchange(shows_piece_, true) ? show_answer() : try_again();
}

void Retry::show_answer() {
  try_again();
  const ai::Explanation said = explainer_for(preferences_, history_.game()).better(slip().judgement);
  set_phase(Phase::Solved, std::span(said.line).first(said.is_concrete ? said.line.size() : 1));
}

std::optional<ai::Explanation> Retry::explanation() const {
  const ai::Explainer explainer = explainer_for(preferences_, history_.game());
  if (shows_answer()) return explainer.better(slip().judgement);
  return tried_ ? std::optional(explainer.played(*tried_)) : std::nullopt;
}

void Retry::update() {
  take_verdict();
  play_out();
}

void Retry::decorate(Scene& scene) const {
  if (shows_piece_ && may_move() && board_.cursor().shows_root())
    scene.mark(Mark::Kind::Goal, bit(slip().judgement.best.move().from));
}

bool Retry::click(Square /*square*/) {
  if (phase() != Phase::Failed) return false;
  try_again();
  return true;
}

}  // namespace hopscope::app
