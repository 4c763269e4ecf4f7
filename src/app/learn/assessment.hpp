// What a position is worth to one side, and whether that is proved or only the engine's opinion.
#pragma once

#include <optional>
#include <string>

#include "ai/coach/forecast.hpp"
#include "rules/wording.hpp"

namespace hopscope::app {

struct Assessment {
  enum class Basis : std::uint8_t { Opinion, Search, Tables };

  Side side{};
  Basis basis = Basis::Opinion;
  int score = 0;
  std::optional<Move> move;  // the best one, for whichever side is to move

  // The result under the draw rules, if it is proved.
  [[nodiscard]] std::optional<ai::endings::Value> value() const;
  [[nodiscard]] bool is_won() const { return value() == ai::endings::Value::Win; }
  // For one that is proved: "White wins in 16", "White wins by force" or "it is a draw".
  [[nodiscard]] std::string result(const Wording& words) const;
};

// A large ending is solved only if a search proves nothing.
Assessment assess(const History& history, Side side, const ai::SearchBudget& budget);
// By a search alone, which uses the tables that are at hand. It chooses among `moves`, if there are any.
Assessment assess_by_search(const History& history, Side side, const ai::SearchBudget& budget,
                            std::vector<Move> moves = {});

// A search that proves that `side` cannot win, because its opponent forces a win or a drawn ending.
std::optional<ai::SearchResult> proof_of_no_win(const History& history, Side side,
                                                const ai::SearchBudget& budget);

}  // namespace hopscope::app
