// A task on the board, with its feedback and hints.
#pragma once

#include <memory>

#include "ai/trace/trace.hpp"
#include "app/board/exercise.hpp"
#include "app/learn/judge.hpp"

namespace hopscope::app {

struct Feedback {
  enum class Kind : std::uint8_t { Hint, Encouragement, Failure, Success };

  Kind kind{};
  std::string text;
};

class Practice final : public Exercise<AttemptVerdict> {
 public:
  Practice(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers, Task task);

  void play(const Move& legal_move);
  void update();
  void decorate(Scene& scene) const;

  // The lesson's own hints, in words and drawn, then the piece to move, then the move.
  void hint();
  // Takes back the move that was at fault, or else starts again.
  void retry();
  // Plays the written line of a position that has no goal.
  void demonstrate();
  // In a game with no limit, lets a move stand that the engine has objected to.
  void play_on();

  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const History& history() const override { return attempt_.history(); }
  [[nodiscard]] bool is_free() const { return task_->goals.empty(); }
  [[nodiscard]] bool may_move() const { return phase() == Phase::Trying && !attempt_.history().outcome(); }
  [[nodiscard]] bool has_hint() const { return !is_free() && may_move() && guidance_ != Guidance::Move; }
  [[nodiscard]] bool may_play_on() const;
  [[nodiscard]] bool is_thinking() const { return is_judging() || finding_.pending(); }

  [[nodiscard]] std::string task_text() const { return worded(task_->text); }
  [[nodiscard]] const std::optional<Feedback>& feedback() const { return feedback_; }
  // "Red to move. Goal: reach 14 (2 moves left).", or how the game has ended.
  [[nodiscard]] std::string goal_line() const;

 private:
  enum class Guidance : std::uint8_t { None, Piece, Move };

  void restart(Attempt from);
  void announce(AttemptVerdict verdict) override;
  void play_answer(const std::optional<Move>& move) override;
  void guide();
  void let_opponent_start();
  [[nodiscard]] std::span<const Drawing> authors_drawings() const;
  void say(Feedback::Kind kind, std::string_view text) { feedback_ = {kind, worded(text)}; }
  [[nodiscard]] std::string worded(std::string_view text) const;
  [[nodiscard]] Wording words() const { return preferences_.wording(task_->start.game()); }

  const Preferences& preferences_;
  std::shared_ptr<const Task> task_;
  std::optional<ai::Trace> search_;  // that is on show
  Attempt attempt_;
  Attempt before_last_move_;
  std::optional<Feedback> feedback_;

  bool last_move_at_fault_ = false;

  std::size_t hints_given_ = 0;
  bool shows_drawn_hint_ = false;
  Guidance guidance_ = Guidance::None;
  Job<std::optional<Move>> finding_;
  std::optional<Move> hinted_;
};

}  // namespace hopscope::app
