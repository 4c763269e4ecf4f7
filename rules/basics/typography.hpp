// The characters that a word processor or a book puts in place of plain ones. Lengths are in bytes, are taken
// at the start of a text, and are 0 where the thing is not there.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hopscope::typography {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

struct Lookalike {
  char plain = 0;  // 0 where the character stands for itself
  std::size_t length = 0;
};

Lookalike wide_lookalike(std::string_view text);

// The ASCII character that the text starts with, or the one that its first character stands for.
inline Lookalike lookalike(std::string_view text) {
  if (text.empty()) return {};
  return is_ascii(text.front()) ? Lookalike{text.front(), 1} : wide_lookalike(text);
}

// One character that stands for any of `plain`.
inline std::size_t one_of(std::string_view text, std::string_view plain) {
  const Lookalike found = lookalike(text);
  for (const char c : plain) {
    if (c == found.plain) return found.length;
  }
  return 0;
}

// A run of spaces within a line.
inline std::size_t blanks(std::string_view text) {
  std::size_t length = 0;
  while (const std::size_t next = one_of(text.substr(length), " \t")) length += next;
  return length;
}

// The text with every lookalike made plain.
std::string plain(std::string_view text);

}  // namespace hopscope::typography
