// The coach: hints and blunder warnings at the table, the review of a game, and the retry of a slip.
#pragma once

#include "app/coach/blunder_watch.hpp"
#include "app/coach/guessing.hpp"
#include "app/coach/retry.hpp"
#include "app/coach/review.hpp"
#include "app/coach/table_hint.hpp"

namespace hopscope::app {

class Coach final : public Feature {
 public:
  Coach(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
        EndingTables& tables, const PlayedGame& table, StudiedGame& study, Navigation& navigation);

  [[nodiscard]] const PlayedGame& table() const { return table_; }
  [[nodiscard]] TableHint& hint() { return hint_; }
  [[nodiscard]] BlunderWatch& watch() { return watch_; }
  [[nodiscard]] Retry& retry() { return retry_; }
  [[nodiscard]] Guessing& guessing() { return guessing_; }

  // The line through the position shown in Study, or a game at the table that is over.
  [[nodiscard]] bool may_guess() const { return may_review(); }
  // From the position shown, or from the start if that is the end.
  void start_guessing(Side side);

  // A game at the table is reviewed once it is over. In Study it is the line through the position shown.
  [[nodiscard]] bool may_review() const { return game_to_review().has_value(); }
  void start_review();
  void close_review();
  // Writes a finished review into Study: into its game if that is where it came from, and otherwise as a new
  // one. Study is then shown. Returns whether there was anything to add.
  [[nodiscard]] bool may_write_notes();
  bool write_notes();
  // The review of the active mode's game, if there is one.
  [[nodiscard]] Review* review() { return review_in(board_.mode().id()); }
  // The review that the slip being retried is from, if it is from one.
  [[nodiscard]] Review* review_of_retry();

  [[nodiscard]] bool gives_help() const override {
    return hint_.step() != TableHint::Step::None || watch_.warning();
  }
  void update() override;
  void decorate(Scene& scene) const override { hint_.decorate(scene); }

 private:
  [[nodiscard]] Review* review_in(ModeId mode) {
    return review_ && review_->home() == mode ? &*review_ : nullptr;
  }
  [[nodiscard]] std::optional<History> game_to_review() const;
  [[nodiscard]] bool game_is_gone(const Review& review) const;

  BoardState& board_;
  Clock& clock_;
  const Preferences& preferences_;
  Workers& workers_;
  EndingTables& tables_;
  const PlayedGame& table_;
  StudiedGame& study_;
  Navigation& navigation_;
  TableHint hint_;
  BlunderWatch watch_;
  Retry retry_;
  Guessing guessing_;
  std::optional<Review> review_;
  bool was_retrying_ = false;
};

}  // namespace hopscope::app
