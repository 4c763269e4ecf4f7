// The same search with other techniques, beside the original.
#pragma once

#include <optional>

#include "ai/trace/difference.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class Experiment {
 public:
  // Each trace has the node of the difference recorded, if it has that node at all.
  struct Comparison {
    ai::Trace original;
    ai::Trace changed;
    std::optional<ai::Difference> difference;
  };

  Experiment(Workers& workers, ai::Trace original)
      : workers_(workers), original_(std::move(original)), techniques_(original_.settings().techniques) {}

  void update();

  [[nodiscard]] bool is_possible() const {
    return original_.can_be_repeated() && original_.deciding_root() != nullptr;
  }
  [[nodiscard]] ai::Techniques techniques() const { return techniques_; }
  [[nodiscard]] ai::Techniques original_techniques() const { return original_.settings().techniques; }
  void run_with(ai::Techniques techniques);
  [[nodiscard]] bool is_working() const { return job_.pending(); }
  [[nodiscard]] const std::optional<Comparison>& comparison() const { return comparison_; }

 private:
  Workers& workers_;
  ai::Trace original_;
  ai::Techniques techniques_;
  std::optional<Comparison> comparison_;
  Job<Comparison> job_;
};

}  // namespace hopscope::app
