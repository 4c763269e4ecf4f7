#include "app/proofs/proofs.hpp"

#include <utility>

namespace hopscope::app {

void Proofs::update() {
  using enum EndingTables::State;
  const Cursor& cursor = board_.cursor();
  if (state() != OutOfReach) tables_.meet(cursor.described().position());
  const std::uint64_t revision = state() == Solved ? cursor.described_revision() : 0;
  if (std::exchange(revision_, revision) != revision) {
    solution_.reset();
    job_ = {};
    if (revision != 0) start();
  }
  if (auto found = job_.take()) solution_ = std::move(*found);
  if (question_ && (question_->mode != board_.mode().id() || question_->root != cursor.root()))
    question_.reset();
  if (state() != Solved) map_.close();
  if (map_.is_open()) map_.follow(cursor.described(), tables_.lookup(cursor.described().position()));
}

void Proofs::start() {
  const History& history = board_.cursor().described();
  job_ = {workers_, [history, tables = tables_.lookup(history.position())](auto& control) {
            const ai::endings::Lookup lookup = tables.stopped_by(control.stop_token());
            Found found = solution_of(lookup, history);
            if (!found) return found;
            for (ai::endings::ProvedLine& line : found->lines) {
              if (control.stop_requested()) break;
              control.report(found);
              line = played_out(lookup, history, line);
            }
            return found;
          }};
}

const ai::endings::Verdict* Proofs::verdict_on(const History& before, const Move& legal_move) {
  if (tables_.meet(before.position()) != EndingTables::State::Solved) return nullptr;
  if (History played = before.then(legal_move); !question_ || question_->played != played) {
    const auto work = [before, legal_move, tables = tables_.lookup(before.position())](auto& control) {
      return ai::endings::verdict_on(tables.stopped_by(control.stop_token()), before, legal_move);
    };
    question_ = {std::move(played), board_.mode().id(), board_.cursor().root(), {workers_, work}};
  }
  if (auto verdict = question_->job.take()) question_->verdict = std::move(*verdict);
  return question_->verdict ? &*question_->verdict : nullptr;
}

void Proofs::draw_map(Scene& scene) const {
  if (shows_map() && !board_.cursor().preview() && !board_.is_animating()) map_.decorate(scene);
}

bool Proofs::click(Square square) {
  if (!shows_map()) return false;
  map_.pick(square);
  return true;
}

EndingTables::State Proofs::state() const {
  const History& history = board_.cursor().described();
  const EndingTables::State state = tables_.state(history.position());
  const bool is_asked = state != EndingTables::State::OutOfReach && wanted_() && !history.outcome();
  return is_asked ? state : EndingTables::State::OutOfReach;
}

const ai::endings::Solution* Proofs::solution() const {
  return solution_ && revision_ == board_.cursor().described_revision() ? &*solution_ : nullptr;
}

bool Proofs::is_on_the_board() const {
  const Cursor& cursor = board_.cursor();
  const LineLocation& selected = cursor.selected();
  return revision_ == cursor.described_revision() && selected.is_played_in_full() &&
         selected.after().key() == cursor.described().position().key();
}

}  // namespace hopscope::app
