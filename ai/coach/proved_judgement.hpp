// A move in a solved ending is judged by its result alone, and no search overrules that.
#pragma once

#include "ai/coach/judgement.hpp"

namespace hopscope::ai {

// Each has no answer unless the budget's tables reach the position.
std::optional<Judgement> proved_judgement(const History& history, const Move& move,
                                          const SearchBudget& budget);
std::optional<Advice> proved_advice(const History& history, const SearchBudget& budget);

}  // namespace hopscope::ai
