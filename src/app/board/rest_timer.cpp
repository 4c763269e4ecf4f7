#include "app/board/rest_timer.hpp"

namespace hopscope::app {

bool RestTimer::has_rested(const History& history, double pause) {
  if (board_.is_animating() || board_.cursor().selection() || board_.cursor().root() != history) {
    restart();
    return false;
  }
  if (!still_since_) still_since_ = clock_.now();
  const double due = *still_since_ + pause;
  if (clock_.now() < due) clock_.wake_at(due);
  return clock_.now() >= due;
}

}  // namespace hopscope::app
