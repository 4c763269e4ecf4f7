// Gradient descent on the cross-entropy between predicted and expected points, by the Adam method.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "ai/basics/aligned_vector.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::ai {

using Floats = AlignedVector<float>;

// How far a prediction in log odds overshoots its target. This is also the slope of the loss.
inline float miss_of(float log_odds, float target) { return 1 / (1 + std::exp(-log_odds)) - target; }

struct DescentPlan {
  std::size_t steps = 0;
  float rate = 0;   // at its peak, after which it falls evenly to nothing
  float decay = 0;  // draws every weight toward zero
};

class Adam {
 public:
  Adam(std::size_t size, DescentPlan plan) : plan_(plan), mean_(size), square_(size) {}

  // Moves the weights against the gradient, and clears it.
  void step(Floats& weights, Floats& gradient) {
    constexpr float warm_up = 0.03F;
    const float done = static_cast<float>(++steps_) / static_cast<float>(plan_.steps + 1);
    const float rate = plan_.rate * std::min(done / warm_up, 1 - done);
    const float kept = 1 - rate * plan_.decay;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      // The small constant keeps an unused weight's moments from sinking into slow, denormal numbers.
      const float slope = gradient[i] + 1e-15F;
      mean_[i] += 0.1F * (slope - mean_[i]);
      square_[i] += 0.002F * (slope * slope - square_[i]);
      weights[i] = weights[i] * kept - rate * mean_[i] / (std::sqrt(square_[i]) + 1e-5F);
    }
    std::ranges::fill(gradient, 0.0F);
  }

 private:
  DescentPlan plan_;
  std::size_t steps_ = 0;
  Floats mean_;
  Floats square_;
};

inline constexpr std::size_t batch_size = 1024;

// Splits the examples into mini-batches, and shuffles them before each pass.
template <class Example>
class Batches {
 public:
  Batches(std::vector<Example> examples, Random& random) : examples_(std::move(examples)), random_(random) {}

  [[nodiscard]] std::size_t per_pass() const { return (examples_.size() + batch_size - 1) / batch_size; }

  std::span<const Example> next() {
    if (left_.empty()) {
      random_.shuffle(examples_);
      left_ = examples_;
    }
    const auto batch = left_.first(std::min(left_.size(), batch_size));
    left_ = left_.subspan(batch.size());
    return batch;
  }

 private:
  std::vector<Example> examples_;
  std::span<const Example> left_;
  Random& random_;
};

}  // namespace hopscope::ai
