// Reads a file or a pipe to its end, up to a limit.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "rules/basics/fault.hpp"

namespace hopscope::app {

// A fault's place is `name`. Where the size is known, input that is too large is refused unread.
Result<std::string> bounded_read(std::istream& in, const std::string& name, std::uint64_t limit,
                                 std::uint64_t known_size = 0);

}  // namespace hopscope::app
