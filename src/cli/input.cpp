#include "cli/input.hpp"

#include <algorithm>
#include <array>

#include "rules/text.hpp"

namespace hopscope::cli {

std::string read_just_past(std::size_t limit, std::istream& stream, std::size_t expected_size) {
  std::string bytes;
  bytes.reserve(expected_size);
  std::array<char, std::size_t{1} << 16U> block{};
  while (stream && bytes.size() <= limit) {
    stream.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), limit + 1 - bytes.size())));
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return bytes;
}

Result<std::string> or_standard_input(const std::string& value, const Console& console) {
  if (value != "-") return value;
  constexpr std::size_t longest = std::size_t{1} << 20U;
  const std::string input = read_just_past(longest, console.in);
  if (input.size() > longest) return fail("standard input", "a position or its moves may take at most 1 MiB");
  return std::string(text::trimmed(input));
}

}  // namespace hopscope::cli
