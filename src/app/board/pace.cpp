#include "app/board/pace.hpp"

namespace hopscope::app {

bool Pace::has_rested(const History& history, double pause) {
  if (workspace_.animation || workspace_.cursor.selection() || workspace_.cursor.root() != history) {
    restart();
    return false;
  }
  if (!still_since_) still_since_ = workspace_.now;
  const double due = *still_since_ + pause;
  if (workspace_.now < due) workspace_.wake_at(due);
  return workspace_.now >= due;
}

}  // namespace hopscope::app
