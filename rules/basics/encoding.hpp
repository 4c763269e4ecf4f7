// Text files as bytes and as UTF-8. An encoding is never guessed: it is UTF-8 unless somebody names another.
#pragma once

#include <string>
#include <string_view>

#include "rules/basics/fault.hpp"

namespace hopscope {

// Encodings go by iconv's names.
inline constexpr std::string_view utf8_encoding = "UTF-8";
inline constexpr std::string_view byte_order_mark = "\ufeff";

bool is_known_encoding(std::string_view encoding);

// Both keep every character, a byte-order mark and line ends included. A fault's place is a line.
Result<std::string> decode(std::string_view bytes, std::string_view encoding = utf8_encoding);
Result<std::string> encode(std::string_view text, std::string_view encoding);

// The line, from 1, that follows this much of a text. Lines may end in LF, CR LF or CR.
int line_after(std::string_view text);

// The text with every line ending in LF.
std::string with_plain_line_ends(std::string text);

// The text of a UTF-8 file that is only read: no byte-order mark, and LF at the end of each line.
Result<std::string> read_text(std::string_view bytes);

}  // namespace hopscope
