// The coach's sentences. Each comes with the line that bears it out.
#pragma once

#include <string>
#include <vector>

#include "ai/coach/judgement.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {

struct Explanation {
  std::string text;          // whole sentences
  std::vector<Move> line;    // from the position before the move; never empty
  bool is_concrete = false;  // the text names something that happens in `line`, or that it misses
  bool incomplete = false;   // the claim is to be shown with `incomplete_note`
};

inline constexpr std::string_view incomplete_note = "Some very long chains were left unsearched.";

class Explainer {
 public:
  explicit Explainer(Wording wording, Notation notation = Notation::Casual)
      : wording_(wording), notation_(notation) {}

  // What comes of the move that was played: "After 15-19, Black takes one man for nothing, with 23x16 at
  // once." It never names the better move, so it can be shown before a retry.
  [[nodiscard]] Explanation played(const Judgement& judgement) const;
  // The better move, and what comes of it.
  [[nodiscard]] Explanation better(const Judgement& judgement) const;
  // Why to play the best move.
  [[nodiscard]] Explanation advice(const Advice& advice) const;
  // "Black's score: +0.10 before, -1.05 after."
  [[nodiscard]] std::string scores(const Judgement& judgement) const;

 private:
  // The grounds in words, or `otherwise` if they claim nothing.
  [[nodiscard]] Explanation said(const Position& position, const Grounds& grounds,
                                 std::string otherwise) const;
  [[nodiscard]] std::string name(const Position& position, const Forecast& forecast) const;

  Wording wording_;
  Notation notation_;
};

}  // namespace hopscope::ai
