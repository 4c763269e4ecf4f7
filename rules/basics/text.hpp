// The small text operations that every reader needs. Letters and spaces are ASCII's, whatever the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hopscope::text {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

std::string lower(std::string_view text);
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);

// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
// The runs of text between white space.
std::vector<std::string_view> words(std::string_view text);

// Digits alone, up to nine of them.
std::optional<int> whole_number(std::string_view text);
// Digits, perhaps after a minus sign, as far as 64 bits hold them.
std::optional<std::int64_t> integer(std::string_view text);

// The bytes of the UTF-8 character that `text` starts with; empty if they are not valid.
std::string_view first_character(std::string_view text);

// The user's text inside a message: in quotes, cut short if long, with unprintable bytes spelt out.
std::string quoted(std::string_view text);
// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");
// "1 hop", "3 hops"; `plural` is for nouns that do not just add an s.
std::string counted(long long count, std::string_view noun, std::string_view plural = {});
// "841,582".
std::string grouped(unsigned long long number);

}  // namespace hopscope::text
