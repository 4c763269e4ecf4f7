#include "app/coach/retry.hpp"

namespace hopscope::app {
namespace {

// Seconds between the moves of a line that is played out.
constexpr double retry_line_pause = 0.5;

}  // namespace

void Retry::begin(Slip slip) {
  if (workspace_.mode != this) {
    home_ = workspace_.mode->id();
    near_side_ = workspace_.mode->near_side();
  }
  slip_ = std::move(slip);
  shows_piece_ = false;
  try_again();
}

void Retry::try_again() {
  board_ = slip().before;
  state_ = State::Asking;
  judging_ = {};
  tried_.reset();
  line_.clear();
  pace_.restart();
  workspace_.cursor.clear_selection();
  workspace_.wake_at(workspace_.now);
}

void Retry::play(const Move& legal_move) {
  const Position& position = slip().before.position();
  board_.play(legal_move);
  if (position.effect_of(legal_move) == position.effect_of(slip().move())) {
    conclude(slip().judgement);
    return;
  }
  state_ = State::Judging;
  judging_ = {workspace_.workers, [slip = slip(), legal_move](auto& control) {
                return ai::judge_against(slip.before, legal_move, slip.judgement.best.move(),
                                         {.stop = control.stop_token()});
              }};
}

void Retry::conclude(ai::Judgement judgement) {
  state_ = judgement.does_as_well() ? State::Solved : State::Failed;
  tried_ = std::move(judgement);
  if (ai::Explanation said = explanation().value(); said.is_concrete) line_ = std::move(said.line);
}

void Retry::hint() {
  if (!hides_answers()) return;
  std::exchange(shows_piece_, true) ? show_answer() : try_again();
}

void Retry::show_answer() {
  try_again();
  state_ = State::Answered;
  line_ = slip().judgement.best.line;
  if (!explanation().value().is_concrete) line_.resize(1);
}

std::optional<ai::Explanation> Retry::explanation() const {
  const ai::Explainer explainer = explainer_for(workspace_, board_.game());
  if (state_ == State::Answered) return explainer.better(slip().judgement);
  return tried_ ? std::optional(explainer.played(*tried_)) : std::nullopt;
}

std::optional<ai::Grade> Retry::grade() const { return tried_ ? std::optional(tried_->grade) : std::nullopt; }

void Retry::update() {
  if (auto judgement = judging_.take()) conclude(std::move(*judgement));
  play_line_on();
}

void Retry::play_line_on() {
  const int played = board_.plies() - slip().before.plies();
  if (played >= std::ssize(line_) || !pace_.has_rested(board_, retry_line_pause)) return;
  pace_.restart();
  board_.play(line_[played]);
}

void Retry::decorate(Scene& scene) const {
  const Cursor& cursor = workspace_.cursor;
  if (shows_piece_ && may_move() && !cursor.selection() && !cursor.preview())
    scene.mark(Mark::Kind::Goal, bit(slip().judgement.best.move().from));
}

bool Retry::click(Square /*square*/) {
  if (state_ != State::Failed) return false;
  try_again();
  return true;
}

}  // namespace hopscope::app
