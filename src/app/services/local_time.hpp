// Dates in the local time zone.
#pragma once

#include <ctime>

#include "app/services/calendar.hpp"

namespace hopscope::app {

// For fmt/chrono.h to write.
inline std::tm local_time(Date date) {
  const std::time_t seconds = date.time_since_epoch().count();
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return local;
}

}  // namespace hopscope::app
