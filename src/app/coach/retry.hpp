// A second try at a slip, on a board of its own. It is a mode with no switch: the game that it came from
// waits untouched.
#pragma once

#include "app/board/pace.hpp"
#include "app/coach/slip.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class Retry final : public Mode {
 public:
  enum class State : std::uint8_t { Asking, Judging, Failed, Solved, Answered };

  explicit Retry(Workspace& workspace) : workspace_(workspace), pace_(workspace) {}

  [[nodiscard]] ModeId id() const override { return ModeId::Retry; }
  [[nodiscard]] const History& history() const override { return board_; }
  [[nodiscard]] Side near_side() const override { return near_side_; }
  [[nodiscard]] bool may_move() const override { return state_ == State::Asking; }
  [[nodiscard]] bool hides_answers() const override {
    return state_ != State::Solved && state_ != State::Answered;
  }
  // The slip decides the game.
  void enter(Game /*game*/) override {}
  void choose_game(Game /*game*/) override {}
  void leave() override { judging_ = {}; }
  void play(const Move& legal_move) override;
  void update() override;
  void decorate(Scene& scene) const override;
  // After a failure, a click on the board starts again.
  bool click(Square square) override;

  // Before the mode is entered, or to go on to another slip.
  void begin(Slip slip);
  // The mode to go back to.
  [[nodiscard]] ModeId home() const { return home_; }
  [[nodiscard]] const Slip& slip() const { return slip_.value(); }
  [[nodiscard]] State state() const { return state_; }
  // What there is to say of the last try, or of the answer once that is shown.
  [[nodiscard]] std::optional<ai::Explanation> explanation() const;
  [[nodiscard]] std::optional<ai::Grade> grade() const;

  void try_again();
  [[nodiscard]] bool shows_piece() const { return shows_piece_; }
  // The first call marks the piece to move, and the second shows the answer.
  void hint();
  void show_answer();

 private:
  void conclude(ai::Judgement judgement);
  void play_line_on();

  Workspace& workspace_;
  Pace pace_;
  ModeId home_ = ModeId::Play;
  Side near_side_ = Side::First;
  std::optional<Slip> slip_;
  History board_{Game::Checkers};
  State state_ = State::Asking;
  Job<ai::Judgement> judging_;
  std::optional<ai::Judgement> tried_;
  std::vector<Move> line_;  // played out on the board, from the slip's position
  bool shows_piece_ = false;
};

}  // namespace hopscope::app
