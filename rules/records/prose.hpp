// Words among the moves, outside any braces, and the moves that they mention but do not play.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "rules/records/lexer.hpp"

namespace hopscope {

// Some words with moves among them, as far as a numbered move or the end of their paragraph.
struct Passage {
  std::size_t last = 0;  // the index of its last token
  int words = 0;
  int moves = 0;
  std::optional<std::size_t> next_number;  // the index of the number that ends it

  // For the word at `tokens[first]`.
  static Passage at(Game game, std::span<const Token> tokens, std::size_t first);
  [[nodiscard]] bool reads_as_sentence() const { return words >= 2 && words >= moves; }
};

// Whether the token at `at` is the number of a move: "2. 8-11", "2) 8-11" or "2 8-11".
bool numbers_a_move(Game game, std::span<const Token> tokens, std::size_t at);

}  // namespace hopscope
