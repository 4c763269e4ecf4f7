// The date, which is passed in so that a test can let days go by.
#pragma once

#include <chrono>
#include <functional>

namespace hopscope::app {

using Date = std::chrono::sys_seconds;
using Calendar = std::function<Date()>;

inline Date system_date() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace hopscope::app
