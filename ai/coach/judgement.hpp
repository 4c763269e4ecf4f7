// A move weighed against the best one. Like the search, each function gives the same answer on any machine.
#pragma once

#include <optional>

#include "ai/coach/claims.hpp"
#include "ai/coach/forecast.hpp"
#include "ai/coach/grade.hpp"

namespace hopscope::ai {

struct Judgement {
  Position position;  // before the move; both lines start here
  Grade grade = Grade::Good;
  Forecast played;
  Forecast best;       // the same as `played` when nothing better was found
  Grounds for_played;  // what it loses or misses; for a good move, what it wins
  Grounds for_best;
  std::optional<endings::Verdict> proved;  // in a solved ending

  [[nodiscard]] bool does_as_well() const { return grade == Grade::Good; }
  // For the mover, once the move is on the board.
  [[nodiscard]] int score_after() const;
};

// Judges a legal move at the end of `history`.
Judgement judge(const History& history, const Move& move, const SearchBudget& budget = {});
// The same, where the move to match is known already, as in a puzzle. Unless proved otherwise, it is good.
Judgement judge_against(const History& history, const Move& move, const Move& answer,
                        const SearchBudget& budget = {});

struct Advice {
  Position position;
  Forecast best;
  Grounds grounds;
  std::optional<Judgement> runner_up;  // nothing if there is no other move, or it is proved
  std::optional<endings::Verdict> proved;
};

// The best move and the next best; nothing if there is no legal move.
std::optional<Advice> advise(const History& history, const SearchBudget& budget = {});

}  // namespace hopscope::ai
