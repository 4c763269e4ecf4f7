// A task on the board: it judges each move in the background, plays the answer out, and gives hints.
#pragma once

#include <deque>
#include <memory>

#include "app/board/pace.hpp"
#include "app/learn/judge.hpp"
#include "app/services/job.hpp"
#include "app/workspace.hpp"

namespace hopscope::app {

struct Feedback {
  enum class Kind : std::uint8_t { Hint, Encouragement, Failure, Success };

  Kind kind{};
  std::string text;
};

class Practice {
 public:
  enum class Phase : std::uint8_t { Trying, Answering, Failed, Solved };

  Practice(Workspace& workspace, Task task);

  void play(const Move& legal_move);
  void update();
  void decorate(Scene& scene) const;

  // The lesson's own hints, then the piece to move, then the move.
  void hint();
  // Takes back the move that was at fault, or else starts again.
  void retry();
  // Plays the written line of a position that has no goal.
  void demonstrate();
  // In a game with no limit, lets a move stand that the engine has objected to.
  void play_on();

  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool is_free() const { return task_->goals.empty(); }
  [[nodiscard]] bool may_move() const { return phase_ == Phase::Trying && !attempt_.history().outcome(); }
  [[nodiscard]] bool has_hint() const { return !is_free() && may_move() && guidance_ != Guidance::Move; }
  [[nodiscard]] bool may_play_on() const;
  [[nodiscard]] bool is_thinking() const { return judging_.pending() || finding_.pending(); }

  [[nodiscard]] std::string task_text() const { return worded(task_->text); }
  [[nodiscard]] const std::optional<Feedback>& feedback() const { return feedback_; }
  // "Red to move. Goal: reach 14 (2 moves left).", or how the game has ended.
  [[nodiscard]] std::string goal_line() const;

 private:
  enum class Guidance : std::uint8_t { None, Piece, Move };

  void restart(Attempt from);
  void announce(AttemptVerdict verdict);
  void play_out();
  void guide();
  void say(Feedback::Kind kind, std::string_view text) { feedback_ = {kind, worded(text)}; }
  [[nodiscard]] bool is_open_game() const { return !task_->within && task_->puzzle == nullptr; }
  [[nodiscard]] std::string worded(std::string_view text) const;
  [[nodiscard]] Wording words() const { return workspace_.wording(task_->start.game()); }

  Workspace& workspace_;
  Pace pace_;
  std::shared_ptr<const Task> task_;
  std::uint64_t search_nodes_;  // of the search on show
  Attempt attempt_;
  Attempt before_last_move_;
  Phase phase_ = Phase::Trying;
  std::optional<Feedback> feedback_;

  Job<AttemptVerdict> judging_;
  bool last_move_at_fault_ = false;
  std::deque<Move> to_play_;

  std::size_t hints_given_ = 0;
  Guidance guidance_ = Guidance::None;
  Job<std::optional<Move>> finding_;
  std::optional<Move> hinted_;
};

}  // namespace hopscope::app
