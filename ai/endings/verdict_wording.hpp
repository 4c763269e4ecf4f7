// A proved verdict on a move, in sentences.
#pragma once

#include <string>

#include "ai/endings/solution.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai::endings {

struct VerdictWording {
  const Position& position;  // before the move
  const Verdict& verdict;
  Wording words;
  Notation notation{};

  // "Proved: 19-15 throws away the win, and it is a draw." It never names a better move.
  [[nodiscard]] std::string played() const;
  // "With 23-27, Black wins in 16." Then every other move that keeps the result.
  [[nodiscard]] std::string best() const;
  // The first, and then what is better, if anything is.
  [[nodiscard]] std::string both() const;
};

}  // namespace hopscope::ai::endings
