#include "app/coach/table_hint.hpp"

#include "app/board/move_scene.hpp"

namespace hopscope::app {

bool TableHint::is_persons_turn() const {
  return !table_.is_over() && table_.history().position().side_to_move() == table_.lone_person();
}

bool TableHint::may_ask() const {
  return board_.is_in(ModeId::Play) && is_persons_turn() && step_ != Step::Move;
}

void TableHint::ask() {
  if (!may_ask()) return;
  board_.cursor().clear_selection();
  clock_.wake();
  step_ = step_ == Step::None ? Step::Piece : Step::Move;
  if (asked_at_) return;
  asked_at_ = table_.history();
  look_for_advice();
}

void TableHint::look_for_advice() {
  const std::optional<ai::endings::Lookup> lookup = tables_.awaited_lookup(table_.history().position());
  if (!lookup) return;
  search_ = {workers_, [history = table_.history(), tables = *lookup](auto& control) {
               return ai::advise(history, {.stop = control.stop_token(), .tables = tables});
             }};
}

void TableHint::dismiss() {
  step_ = Step::None;
  asked_at_.reset();
  search_ = {};
  advice_.reset();
}

void TableHint::update() {
  if (asked_at_ && (*asked_at_ != table_.history() || !is_persons_turn())) dismiss();
  if (asked_at_ && !advice_ && !search_.pending()) look_for_advice();
  auto found = search_.take();
  if (!found) return;
  advice_ = std::move(*found);
  if (!advice_) dismiss();
}

void TableHint::decorate(Scene& scene) const {
  const Cursor& cursor = board_.cursor();
  if (!advice_ || !board_.is_in(ModeId::Play) || !cursor.shows_root()) return;
  if (asked_at_ != cursor.root()) return;
  scene.mark(Mark::Kind::Goal, bit(advice_->best.move().from));
  if (step_ == Step::Move) add_arcs(scene, Arc::Kind::Advice, advice_->position, advice_->best.move());
}

}  // namespace hopscope::app
