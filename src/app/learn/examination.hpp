// Puts a problem's stated result, answers and wrong tries to the ending tables and the engine.
#pragma once

#include "app/learn/course.hpp"

namespace hopscope::app {

struct Objection {
  enum class Kind : std::uint8_t {
    Result,          // the task asks for what the position does not give
    Slip,            // a move of the answer, by either side, throws something away
    WrongTry,        // one that does as well as the answer
    SecondSolution,  // a move that is not listed, and does as well
  };

  Kind kind{};
  bool is_proved = false;  // and not just the engine's opinion
  std::vector<Move> way;   // from the task's start to the move at issue, or to where another is as good
  std::string text;

  // "Proved: wrong result", or "Doubt: second solution".
  [[nodiscard]] std::string heading() const;
  // Whether the lesson teaches what is proved false. A second solution is only untidy.
  [[nodiscard]] bool is_fault() const { return is_proved && kind != Kind::SecondSolution; }
};

struct Examination {
  std::vector<Objection> objections;
  bool leaves_claim_open = false;  // the stated result is neither proved nor disproved
};

// The budget is for each position.
Examination examine(const Task& task, const ai::SearchBudget& budget);

}  // namespace hopscope::app
