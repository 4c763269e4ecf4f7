// Lets work that takes a progress callback run as a job.
#pragma once

#include <functional>

namespace hopscope::app {

template <class Control>
std::function<bool(double)> progress_of(Control& control) {
  return [&control](double done) {
    control.set_progress(static_cast<float>(done));
    return !control.stop_requested();
  };
}

}  // namespace hopscope::app
