// Why one move is better than another. The lines that the search found are tried first, and are followed
// further only if they show nothing.
#pragma once

#include "ai/coach/motifs.hpp"

namespace hopscope::ai {

class Comparison {
 public:
  struct Option {
    const ScoredLine& found;
    const Forecast& forecast;
  };

  Comparison(const History& history, Option better, Option worse, SearchBudget budget);

  // What the worse move loses or misses. Its line has the reply, and nothing that gives the better move away.
  Grounds fault();
  // What the better move wins, or saves of what `fault` loses.
  Grounds merit(const Grounds& fault);

 private:
  [[nodiscard]] std::optional<Grounds> forecast_fault() const;
  [[nodiscard]] std::optional<Grounds> saving(const Claim& loss);
  [[nodiscard]] std::optional<Grounds> missing(Grounds chance, claim::Stake stake);
  Contrast for_mover();
  Contrast for_opponent();

  const History& history_;
  Side mover_;
  Option better_;
  Option worse_;
  SearchBudget budget_;
  std::optional<Continuation> better_line_;
  std::optional<Continuation> worse_line_;
  std::optional<Grounds> missed_;  // the better move's grounds, if the fault is to miss them
};

}  // namespace hopscope::ai
