// What Learn's tasks and the coach's retries have in common: a person tries a move, it is judged in the
// background, and the answer is played out on the board.
#pragma once

#include <deque>

#include "app/board/rest_timer.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

template <class Verdict>
class Exercise {
 public:
  enum class Phase : std::uint8_t { Trying, Answering, Failed, Solved };

  virtual ~Exercise() = default;

  [[nodiscard]] virtual const History& history() const = 0;
  [[nodiscard]] Phase phase() const { return phase_; }

 protected:
  // `pause` is the seconds between the moves of an answer.
  Exercise(BoardState& board, Clock& clock, Workers& workers, double pause)
      : board_(board), clock_(clock), workers_(workers), pause_(pause) {}

  // `work` takes a stop token and returns the verdict.
  void judge(auto work) {
    phase_ = Phase::Answering;
    judging_ = {workers_, [work = std::move(work)](auto& control) { return work(control.stop_token()); }};
  }
  [[nodiscard]] bool is_judging() const { return judging_.pending(); }
  void take_verdict() {
    if (auto verdict = judging_.take()) announce(std::move(*verdict));
  }

  // Drops any verdict or answer that was on its way. `Answering` turns to `Trying` at the end of the line.
  void set_phase(Phase phase, std::span<const Move> line = {}) {
    phase_ = phase;
    judging_ = {};
    to_play_.assign(line.begin(), line.end());
    rest_timer_.restart();
    clock_.wake();
  }

  void play_out() {
    if (is_judging() || (to_play_.empty() && phase_ != Phase::Answering)) return;
    if (!rest_timer_.has_rested(history(), to_play_.empty() ? 0 : pause_)) return;
    rest_timer_.restart();
    clock_.wake();
    play_answer(to_play_.empty() ? std::nullopt : std::optional(to_play_.front()));
    if (!to_play_.empty()) to_play_.pop_front();
    if (to_play_.empty() && phase_ == Phase::Answering) phase_ = Phase::Trying;
  }

  BoardState& board_;
  Clock& clock_;
  Workers& workers_;

 private:
  virtual void announce(Verdict verdict) = 0;
  // Plays the answer's next move. It is called once without one if the answer is empty.
  virtual void play_answer(const std::optional<Move>& move) = 0;

  double pause_;
  RestTimer rest_timer_{board_, clock_};
  Phase phase_ = Phase::Trying;
  Job<Verdict> judging_;
  std::deque<Move> to_play_;
};

}  // namespace hopscope::app
