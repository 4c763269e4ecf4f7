// The limit on a walk over the moves, and its progress reports.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>

namespace hopscope::survey {

struct Progress {
  std::uint64_t found = 0;  // moves counted, or pieces threatened
  float share = 0;          // a rough guess, from 0 to 1
};

struct Effort {
  std::uint64_t links = std::numeric_limits<std::uint64_t>::max();  // how many may be followed
  std::function<bool(const Progress&)> go_on;                       // asked about once a millisecond, if set
};

// The part of the progress bar that a walk fills. Each fork divides it evenly.
struct ProgressRange {
  float start = 0;
  float width = 1;

  [[nodiscard]] ProgressRange part(std::size_t which, std::size_t parts) const {
    const float each = width / static_cast<float>(parts);
    return {start + each * static_cast<float>(which), each};
  }
};

// Counts the links that a walk follows, and stops it at the limit.
class EffortMeter {
 public:
  explicit EffortMeter(const Effort& effort) : effort_(effort) {}

  // Whether one more link may be followed. After the first no, it is always no.
  bool allows(const Progress& progress) {
    constexpr std::uint64_t links_between_questions = 4096;
    stopped_ = stopped_ || followed_ == effort_.links ||
               (followed_ % links_between_questions == 0 && effort_.go_on && !effort_.go_on(progress));
    ++followed_;
    return !stopped_;
  }
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  const Effort& effort_;
  std::uint64_t followed_ = 0;
  bool stopped_ = false;
};

}  // namespace hopscope::survey
