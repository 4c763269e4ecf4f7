// One try at a task: the board as it stands, and what the moves so far have achieved.
#pragma once

#include <array>
#include <vector>

#include "app/learn/course.hpp"

namespace hopscope::app {

class Attempt {
 public:
  explicit Attempt(const Task& task);

  // A move by whichever side is to move.
  void play(const Move& legal_move);
  // Gives the turn back to the learner, if the opponent is one that stays still.
  void pass_if_still();

  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Position& position() const { return history_.position(); }
  [[nodiscard]] const std::vector<Move>& played() const { return played_; }
  [[nodiscard]] int own_moves() const { return own_moves_; }
  // The material that the learner has won since the start.
  [[nodiscard]] int gain() const { return position().placement().balance(learner_) - first_balance_; }
  [[nodiscard]] bool is_lost() const;

  // The goals that only the engine or the tables can judge count as met.
  [[nodiscard]] bool meets(const Goal& goal) const;
  // The squares still to be reached, or those on which the pieces still to be taken now stand.
  [[nodiscard]] Bitboard targets(const Goal& goal) const;
  // How many of the moves played are those of an answer. In a problem, any route to the same position is.
  [[nodiscard]] std::size_t plies_along(const Answer& answer) const;
  // The first of a task's solutions that begins with the moves played, if any does.
  [[nodiscard]] const Answer* solution(const Task& task) const;
  // The rest of an answer that begins with the moves played.
  [[nodiscard]] std::optional<std::span<const Move>> rest_of(const Answer& answer) const;
  // The next move of the first such answer that has one.
  [[nodiscard]] std::optional<Move> next_in(std::span<const Answer> answers) const;

 private:
  void credit(const Move& move);

  History history_;
  Side learner_;
  Opponent opponent_;
  bool any_route_will_do_;
  int first_balance_;
  std::vector<Move> played_;
  int own_moves_ = 0;

  std::array<Bitboard, square_count> origins_{};  // where the piece on each square began
  Bitboard fallen_ = 0;                           // by origin
  Bitboard reached_ = 0;
  int longest_chain_ = 0;
  std::array<bool, 3> crossed_{};
  std::vector<Kind> promotions_;
  bool castled_ = false;
};

}  // namespace hopscope::app
