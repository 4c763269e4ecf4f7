#include "app/coach/coach.hpp"

#include "app/study/study.hpp"
#include "app/table/table.hpp"

namespace hopscope::app {

Coach::Coach(Workspace& workspace, Table& table, Study& study)
    : workspace_(workspace),
      table_(table),
      study_(study),
      hint_(workspace, table),
      watch_(workspace, table),
      retry_(workspace) {}

std::optional<History> Coach::game_to_review() const {
  std::optional<History> game;
  if (workspace_.mode == &table_ && table_.game().outcome()) game = table_.history();
  if (workspace_.mode == &study_ && study_.may_move()) {
    const Record& record = study_.document().record();
    game = record.history(record.end_of_line(study_.document().node()));
  }
  return game && game->plies() > 0 ? game : std::nullopt;
}

void Coach::start_review() {
  std::optional<History> game = game_to_review();
  if (!game) return;
  const bool at_table = workspace_.mode == &table_;
  if (review() == nullptr || review()->game() != *game) {
    const TableGame& seated = table_.game();
    const auto matters = [&](Side side) {
      return !at_table || seated.people() != 1 || seated.is_person(seated.seat(side));
    };
    // Study goes to the move itself, so that a comment or a mark lands on the move that is shown.
    const auto show = [this, at_table](const Focus& focus) {
      at_table ? workspace_.cursor.visit(focus) : study_.keep(focus.line.first(focus.ply));
    };
    review_.emplace(workspace_, std::move(*game), std::array{matters(Side::First), matters(Side::Second)},
                    show);
  }
  if (at_table) {
    watch_.dismiss();
    // With a move chosen, the result no longer covers the board.
    review()->choose(review()->game().plies() - 1);
  }
  workspace_.wake_at(workspace_.now);
}

void Coach::close_review() {
  review_.reset();
  workspace_.cursor.clear_selection();
}

bool Coach::may_write_notes() {
  if (review() == nullptr || !review()->is_finished()) return false;
  const Record& record = study_.document().record();
  return review()->home() == ModeId::Play ||
         (study_.may_move() && record.history(record.end_of_line()) == review()->game());
}

void Coach::write_notes() {
  if (!may_write_notes()) return;
  if (review()->home() == ModeId::Study)
    return study_.annotate([&](Record& record) { review()->annotate(record); });
  Record record = review()->game() == table_.history() ? table_.record() : Record(review()->game());
  review()->annotate(record);
  study_.open_unsaved(std::move(record));
}

Review* Coach::review_of_retry() {
  Review* const review = review_in(retry_.home());
  const History& before = retry_.slip().before;
  const bool is_its = review != nullptr && before.plies() < review->game().plies() &&
                      review->game().first(before.plies()) == before;
  return is_its ? review : nullptr;
}

// The review of an exhibition outlasts it, as the next one starts unasked.
bool Coach::game_is_gone(const Review& review) const {
  if (review.home() == ModeId::Study) return !study_.document().holds(review.game());
  if (table_.game().exhibition) return table_.history().game() != review.game().game();
  return table_.history() != review.game();
}

void Coach::update() {
  hint_.update();
  watch_.update();
  if (review_ && game_is_gone(*review_)) review_.reset();

  const bool is_retrying = workspace_.mode == &retry_;
  if (std::exchange(was_retrying_, is_retrying) && review() != nullptr && review_of_retry() != nullptr)
    review()->choose(retry_.slip().before.plies());
  if (review_) review_->update();
}

}  // namespace hopscope::app
