// How much a game file may hold.
#pragma once

#include <cstddef>
#include <cstdint>

#include "rules/basics/fault.hpp"

namespace hopscope::limits {

inline constexpr std::size_t file_mebibytes = 256;
inline constexpr std::size_t file_bytes = file_mebibytes << 20U;
inline constexpr int plies = 20'000;  // in one game, its variations included
inline constexpr int nesting = 100;   // variations within variations

inline Result<void> check_file_size(std::uintmax_t bytes) {
  if (bytes <= file_bytes) return {};
  return fail("", "it is over the limit of " + std::to_string(file_mebibytes) + " MiB for a game file");
}

}  // namespace hopscope::limits
