// Standard input, for which any file or long value may be given as "-".
#pragma once

#include <cstddef>
#include <istream>
#include <string>

#include "cli/console.hpp"
#include "rules/fault.hpp"

namespace hopscope::cli {

// A pipe does not say how large it is, so this stops one byte past the limit: enough to refuse it.
std::string read_just_past(std::size_t limit, std::istream& stream, std::size_t expected_size = 0);

// A position or some moves as they were given, or the text of standard input for "-".
Result<std::string> or_standard_input(const std::string& value, const Console& console);

// What a message calls the file at this path.
inline std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace hopscope::cli
