// Guess the move: a game is played through on a board of its own, and a person finds one side's moves.
#pragma once

#include <vector>

#include "app/board/exercise.hpp"
#include "app/coach/slip.hpp"
#include "app/interfaces/interfaces.hpp"

namespace hopscope::app {

struct Guess {
  enum class Merit : std::uint8_t { Skipped, Worse, AsGood, Same };
  static constexpr int full_marks = 3;
  static constexpr int fair_marks = 2;

  int ply = 0;  // at which the game's move was played
  Merit merit = Merit::Skipped;
  std::optional<ai::Judgement> judgement;  // of a move other than the game's

  [[nodiscard]] int marks() const {
    return merit == Merit::Same ? full_marks : merit == Merit::AsGood ? fair_marks : 0;
  }
};

class Guessing final : public Mode, public Exercise<Guess> {
 public:
  Guessing(BoardState& board, Clock& clock, Workers& workers, EndingTables& tables, Navigation& navigation);

  [[nodiscard]] ModeId id() const override { return ModeId::Guess; }
  [[nodiscard]] const History& history() const override { return history_; }
  [[nodiscard]] Side near_side() const override { return side_; }
  [[nodiscard]] bool may_move() const override { return phase() == Phase::Trying && !is_finished(); }
  [[nodiscard]] bool hides_answers() const override { return !is_finished(); }
  // The game that is guessed decides.
  void enter(Game /*game*/) override {}
  void choose_game(Game /*game*/) override {}
  void leave() override { set_phase(Phase::Trying); }
  void play(const Move& legal_move) override;
  void update() override;

  // Enters the mode, to guess the moves of `side` from `first_ply` on.
  void begin(History game, int first_ply, Side side);
  void begin_again(Side side) { begin(game_, first_ply_, side); }
  // Shows the game's move, for no marks.
  void skip();
  void go_home() { navigation_.choose_mode(home_); }
  // The mode to go back to.
  [[nodiscard]] ModeId home() const { return home_; }

  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] bool is_weighing() const { return is_judging(); }
  [[nodiscard]] bool is_finished() const { return !shows_guess_ && history_.plies() == game_.plies(); }
  // A move that was forced is played for the person, and is not among these.
  [[nodiscard]] std::span<const Guess> guesses() const { return guesses_; }
  // The game as far as the move that a guess was at.
  [[nodiscard]] History game_to(const Guess& guess) const { return game_.first(guess.ply + 1); }
  [[nodiscard]] int count(Guess::Merit merit) const;
  [[nodiscard]] int marks() const;
  [[nodiscard]] int most_marks() const { return Guess::full_marks * static_cast<int>(guesses_.size()); }

 private:
  void announce(Guess guess) override;
  void play_answer(const std::optional<Move>& move) override;
  // The first ply from this one on at which the person has a choice, or else the end of the game.
  [[nodiscard]] int next_question(int ply) const;
  [[nodiscard]] std::vector<Move> moves_between(int ply, int end) const;

  EndingTables& tables_;
  Navigation& navigation_;
  ModeId home_ = ModeId::Study;
  History game_{Game::Checkers};
  int first_ply_ = 0;
  Side side_ = Side::First;
  History history_{Game::Checkers};
  bool shows_guess_ = false;  // the last move of the history is not the game's
  std::vector<Guess> guesses_;
};

}  // namespace hopscope::app
