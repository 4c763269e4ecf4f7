#include "app/coach/coach.hpp"

namespace hopscope::app {

Coach::Coach(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
             EndingTables& tables, const PlayedGame& table, StudiedGame& study, Navigation& navigation)
    : board_(board),
      clock_(clock),
      preferences_(preferences),
      workers_(workers),
      tables_(tables),
      table_(table),
      study_(study),
      navigation_(navigation),
      hint_(board, clock, workers, tables, table),
      watch_(preferences, workers, tables, table),
      retry_(board, clock, preferences, workers, tables, navigation),
      guessing_(board, clock, workers, tables, navigation) {}

std::optional<History> Coach::game_to_review() const {
  std::optional<History> game;
  if (board_.is_in(ModeId::Play) && table_.is_over()) game = table_.history();
  if (board_.is_in(ModeId::Study)) game = study_.editable_line(false);
  return game && game->plies() > 0 ? game : std::nullopt;
}

void Coach::start_review() {
  std::optional<History> game = game_to_review();
  if (!game) return;
  const bool at_table = board_.is_in(ModeId::Play);
  if (review() == nullptr || review()->game() != *game) {
    const auto matters = [&](Side side) { return !at_table || table_.lone_person().value_or(side) == side; };
    // Study goes to the move itself, so that a comment or a mark lands on the move that is shown.
    const auto show = [this, at_table](const LineLocation& location) {
      at_table ? board_.cursor().visit(location) : study_.keep(location.line.first(location.ply));
    };
    review_.emplace(board_, preferences_, workers_, tables_, std::move(*game),
                    std::array{matters(Side::First), matters(Side::Second)}, show);
    if (!at_table) review_->set_notes(ai::read_notes(study_.record(), review_->game()));
  }
  if (at_table) {
    watch_.dismiss();
    // With a move chosen, the result no longer covers the board.
    review()->choose(review()->game().plies() - 1);
  }
  clock_.wake();
}

void Coach::start_guessing(Side side) {
  std::optional<History> game = game_to_review();
  if (!game) return;
  const int shown = board_.cursor().root().plies();
  const int first_ply = shown < game->plies() ? shown : 0;
  guessing_.begin(std::move(*game), first_ply, side);
}

void Coach::close_review() {
  review_.reset();
  board_.cursor().clear_selection();
}

bool Coach::may_write_notes() {
  if (review() == nullptr || !review()->is_finished()) return false;
  return review()->home() == ModeId::Play || (study_.editable_line(true) && study_.holds(review()->game()));
}

bool Coach::write_notes() {
  if (!may_write_notes()) return false;
  if (review()->home() == ModeId::Study) {
    const Record before = study_.record();
    study_.annotate([&](Record& record) { review()->annotate(record); });
    return study_.record() != before;
  }
  Record record = review()->game() == table_.history() ? table_.record() : Record(review()->game());
  review()->annotate(record);
  study_.open_unsaved(std::move(record));
  navigation_.choose_mode(ModeId::Study);
  return true;
}

Review* Coach::review_of_retry() {
  Review* const review = review_in(retry_.home());
  const History& before = retry_.slip().before;
  const bool is_its = review != nullptr && before.plies() < review->game().plies() &&
                      review->game().first(before.plies()) == before;
  return is_its ? review : nullptr;
}

// An exhibition's review stays open when the next exhibition starts by itself.
bool Coach::game_is_gone(const Review& review) const {
  if (review.home() == ModeId::Study) return !study_.holds(review.game());
  if (table_.is_exhibition()) return table_.history().game() != review.game().game();
  return table_.history() != review.game();
}

void Coach::update() {
  hint_.update();
  watch_.update();
  if (review_ && game_is_gone(*review_)) review_.reset();

  const bool is_retrying = board_.is_in(ModeId::Retry);
  if (std::exchange(was_retrying_, is_retrying) && review() != nullptr && review_of_retry() != nullptr)
    review()->choose(retry_.slip().before.plies());
  if (review_) review_->update();
}

}  // namespace hopscope::app
