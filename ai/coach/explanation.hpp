// The coach's sentences. Each claim is checked against a forecast, and the text says so if none supports one.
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

  // What comes of the move that was played: "After 15-19, Black gives one man and takes three." It never
  // names the better move, so it can be shown before a retry.
  [[nodiscard]] Explanation played(const Judgement& judgement) const;
  // The better move, and what comes of it.
  [[nodiscard]] Explanation better(const Judgement& judgement) const;
  // Why to play the best move.
  [[nodiscard]] Explanation advice(const Advice& advice) const;

  // "Black gives one man and takes three", from the point of view of one side.
  [[nodiscard]] std::string exchange(const MaterialChange& material, Side side) const;

 private:
  // "after 15-19, Black gives one man and takes three", or nothing if the line does nothing for that side.
  [[nodiscard]] std::optional<std::string> profit(const Position& position, const Forecast& forecast,
                                                  Side side) const;
  // What a faulty move loses, and what it fails to win.
  [[nodiscard]] std::optional<std::string> loss(const Judgement& judgement) const;
  [[nodiscard]] std::optional<std::string> miss(const Judgement& judgement) const;
  [[nodiscard]] std::string name(const Position& position, const Forecast& forecast) const;

  Wording wording_;
  Notation notation_;
};

}  // namespace hopscope::ai
