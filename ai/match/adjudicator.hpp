// Ends a match's game early, once its result is no longer in doubt.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ai/endings/tablebase.hpp"
#include "rules/history.hpp"

namespace hopscope::ai {

struct AdjudicationRules {
  bool by_scores = false;  // when both players have long called it level, or won by the same side
  int by_tables = 0;       // with up to this many pieces
  std::shared_ptr<endings::Tablebase> tables;
};

struct Adjudication {
  Outcome outcome;
  std::string reason;
};

// For one game.
class Adjudicator {
 public:
  explicit Adjudicator(const AdjudicationRules& rules) : rules_(rules) {}

  // After each move of a game that goes on, with the score that its mover gave.
  std::optional<Adjudication> after_move(const History& history, std::optional<int> score);

 private:
  std::optional<Adjudication> by_scores(const Position& position, std::optional<int> score);

  const AdjudicationRules& rules_;
  int plies_level_ = 0;
  int plies_won_ = 0;
  Side leader_ = Side::First;
};

}  // namespace hopscope::ai
