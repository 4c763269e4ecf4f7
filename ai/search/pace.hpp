// Time management: after each iteration on a clock, whether to begin another.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "ai/search/root.hpp"

namespace hopscope::ai {

class Pace {
 public:
  // `alarming_fall` is a loss of score that doubles the time.
  Pace(std::optional<std::chrono::milliseconds> usual_time, int alarming_fall)
      : usual_time_(usual_time), alarming_fall_(alarming_fall) {}

  bool has_thought_enough(const RootLine& best, std::chrono::nanoseconds spent) {
    if (!usual_time_) return false;
    const bool is_same = last_ && last_->move == best.moves.front();
    const int fall = last_ ? std::clamp(last_->score - best.score, 0, alarming_fall_) : 0;
    last_ = {best.moves.front(), best.score, is_same ? last_->settled_for + 1 : 0};

    // The next iteration would take about as long as all before it.
    const int percent = std::max(120 - 15 * last_->settled_for, 45);
    return spent >=
           std::chrono::microseconds(*usual_time_) * percent / 100 * (alarming_fall_ + fall) / alarming_fall_;
  }

 private:
  struct Choice {
    Effect move;
    int score = 0;
    int settled_for = 0;  // iterations
  };

  std::optional<std::chrono::milliseconds> usual_time_;
  int alarming_fall_;
  std::optional<Choice> last_;
};

}  // namespace hopscope::ai
