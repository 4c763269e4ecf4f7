#include "rules/basics/typography.hpp"

#include <array>
#include <utility>

#include "rules/basics/text.hpp"

namespace hopscope::typography {

Lookalike wide_lookalike(std::string_view text) {
  static constexpr std::array<std::pair<char, std::string_view>, 12> stand_ins{{
      {' ',
       "\u0085\u00a0\u2002\u2003\u2007\u2008\u2009\u200a\u200b\u200e\u200f\u2028\u2029\u202f\u2060\u3000"
       "\ufeff"},
      {'-', "\u00ad‐‑‒–—―−"},
      {'"', "“”„‟″«»"},
      {'\'', "‘’‚"},
      {'x', "×✕\u0445"},
      {'.', "…"},
      {'K', "♔♚"},
      {'Q', "♕♛"},
      {'R', "♖♜"},
      {'B', "♗♝"},
      {'N', "♘♞"},
      {'P', "♙♟"},
  }};
  const std::size_t length = text::first_character(text).size();
  if (length == 0) return {0, 1};
  for (const auto& [plain, characters] : stand_ins) {
    if (characters.find(text.substr(0, length)) != std::string_view::npos) return {plain, length};
  }
  return {0, length};
}

std::string plain(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const Lookalike next = lookalike(text);
    result += next.plain != 0 ? std::string_view(&next.plain, 1) : text.substr(0, next.length);
    text.remove_prefix(next.length);
  }
  return result;
}

}  // namespace hopscope::typography
