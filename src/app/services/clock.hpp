// The time of this frame, and of the next one that is needed, in seconds.
#pragma once

#include <algorithm>
#include <optional>

namespace hopscope::app {

class Clock {
 public:
  void begin_frame(double now) {
    now_ = now;
    next_wake_.reset();
  }
  [[nodiscard]] double now() const { return now_; }

  // No frames are drawn at rest, so whatever waits or moves asks for one in each `update`.
  void wake_at(double time) { next_wake_ = std::min(time, next_wake_.value_or(time)); }
  void wake() { wake_at(now_); }
  [[nodiscard]] std::optional<double> next_wake() const { return next_wake_; }

 private:
  double now_ = 0;
  std::optional<double> next_wake_;
};

}  // namespace hopscope::app
