// The bar that a match or a training draws on standard error.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "cli/flags/console.hpp"

namespace hopscope::cli {

// Draws over the last one.
inline void show_progress(int done, int all, std::string_view remark, const Console& console) {
  constexpr int bar_width = 20;
  const std::string bar(bar_width * done / all, '#');
  console.err << fmt::format("\r[{:<{}}] {}/{}  {:<55}", bar, bar_width, done, all, remark) << std::flush;
}

}  // namespace hopscope::cli
