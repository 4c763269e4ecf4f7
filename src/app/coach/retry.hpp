// A second try at a slip, on a board of its own. The game that it came from is left as it is.
#pragma once

#include "app/board/exercise.hpp"
#include "app/coach/slip.hpp"
#include "app/interfaces/interfaces.hpp"

namespace hopscope::app {

class Retry final : public Mode, public Exercise<ai::Judgement> {
 public:
  Retry(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
        EndingTables& tables, Navigation& navigation);

  [[nodiscard]] ModeId id() const override { return ModeId::Retry; }
  [[nodiscard]] const History& history() const override { return history_; }
  [[nodiscard]] Side near_side() const override { return near_side_; }
  [[nodiscard]] bool may_move() const override { return phase() == Phase::Trying; }
  [[nodiscard]] bool hides_answers() const override { return phase() != Phase::Solved; }
  // The slip decides the game.
  void enter(Game /*game*/) override {}
  void choose_game(Game /*game*/) override {}
  void leave() override { set_phase(Phase::Trying); }
  void play(const Move& legal_move) override;
  void update() override;
  void decorate(Scene& scene) const override;
  // After a failure, a click on the board starts again.
  bool click(Square square) override;

  // Enters the mode, or goes on to another slip.
  void begin(Slip slip);
  void go_home() { navigation_.choose_mode(home_); }
  // The mode to go back to.
  [[nodiscard]] ModeId home() const { return home_; }
  [[nodiscard]] const Slip& slip() const { return slip_.value(); }
  // Whether it was solved by asking for the answer.
  [[nodiscard]] bool shows_answer() const { return phase() == Phase::Solved && !tried_; }
  // What there is to say of the last try, or of the answer once that is shown.
  [[nodiscard]] std::optional<ai::Explanation> explanation() const;
  // The judgement of the last try.
  [[nodiscard]] const std::optional<ai::Judgement>& tried() const { return tried_; }

  void try_again();
  [[nodiscard]] bool shows_piece() const { return shows_piece_; }
  // The first call marks the piece to move, and the second shows the answer.
  void hint();
  void show_answer();

 private:
  void announce(ai::Judgement judgement) override;
  void play_answer(const std::optional<Move>& move) override { history_.play(move.value()); }

  const Preferences& preferences_;
  EndingTables& tables_;
  Navigation& navigation_;
  ModeId home_ = ModeId::Play;
  Side near_side_ = Side::First;
  std::optional<Slip> slip_;
  History history_{Game::Checkers};
  std::optional<ai::Judgement> tried_;
  bool shows_piece_ = false;
};

}  // namespace hopscope::app
