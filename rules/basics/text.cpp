#include "rules/basics/text.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <utf8.h>

namespace hopscope::text {

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text.front() = upper(text.front());
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> result;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(result.back().size()))) {
    result.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return result;
}

std::optional<int> whole_number(std::string_view text) {
  if (text.empty() || text.size() > 9 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  int number = 0;
  for (const char digit : text) number = number * 10 + (digit - '0');
  return number;
}

std::optional<std::int64_t> integer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view first_character(std::string_view text) {
  constexpr std::size_t longest = 4;
  text = text.substr(0, longest);
  if (utf8::find_invalid(text.begin(), text.end()) == text.begin()) return {};
  std::string_view::const_iterator end = text.begin();
  utf8::unchecked::next(end);
  return {text.begin(), end};
}

std::string quoted(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string result = "\"";
  while (!text.empty() && result.size() <= longest) {
    const auto byte = static_cast<unsigned char>(text.front());
    const std::size_t length = byte < ' ' || byte == 0x7f ? 0 : first_character(text).size();
    result += length > 0 ? std::string(text.substr(0, length)) : fmt::format("\\x{:02x}", byte);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result + (text.empty() ? "\"" : "…\"");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string result;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) result += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
    result += items[i];
  }
  return result;
}

std::string counted(long long count, std::string_view noun, std::string_view plural) {
  const std::string number = count < 0 ? std::to_string(count) : grouped(count);
  if (count == 1) return fmt::format("{} {}", number, noun);
  return plural.empty() ? fmt::format("{} {}s", number, noun) : fmt::format("{} {}", number, plural);
}

std::string grouped(unsigned long long number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

}  // namespace hopscope::text
