// A hint for the person who plays the computer, in two steps: the piece, then the move and why.
#pragma once

#include "ai/coach/judgement.hpp"
#include "app/board/board_state.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/services/clock.hpp"
#include "app/services/ending_tables.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class TableHint {
 public:
  enum class Step : std::uint8_t { None, Piece, Move };

  TableHint(BoardState& board, Clock& clock, Workers& workers, EndingTables& tables, const PlayedGame& table)
      : board_(board), clock_(clock), workers_(workers), tables_(tables), table_(table) {}

  [[nodiscard]] bool may_ask() const;
  // Takes the next step.
  void ask();
  void dismiss();

  [[nodiscard]] Step step() const { return step_; }
  // Nothing until the engine has answered.
  [[nodiscard]] const std::optional<ai::Advice>& advice() const { return advice_; }

  void update();
  void decorate(Scene& scene) const;

 private:
  [[nodiscard]] bool is_persons_turn() const;
  void look_for_advice();

  BoardState& board_;
  Clock& clock_;
  Workers& workers_;
  EndingTables& tables_;
  const PlayedGame& table_;
  Step step_ = Step::None;
  std::optional<History> asked_at_;
  Job<std::optional<ai::Advice>> search_;
  std::optional<ai::Advice> advice_;
};

}  // namespace hopscope::app
