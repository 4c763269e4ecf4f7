// The text that a command reads: a file in the encoding that --encoding names, or standard input for "-".
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cli/flags/console.hpp"
#include "cli/flags/options.hpp"
#include "rules/basics/encoding.hpp"

namespace hopscope::cli {

// Also gives `encoding` its default.
void add_encoding(CLI::App& command, std::string& encoding);

using Decoder = Result<std::string> (*)(std::string_view bytes, std::string_view encoding);

// The file as UTF-8. One that is larger than `limit` bytes is refused. A fault's place starts with the file's
// name.
Result<std::string> read_input(const std::string& path, std::size_t limit, const std::string& encoding,
                               const Console& console, Decoder decoder = decode);

// A position or some moves as they were given, or the text of standard input for "-".
Result<std::string> or_standard_input(const std::string& value, const Console& console);

// What a message calls the file at this path.
inline std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace hopscope::cli
