#include "rules/records/prose.hpp"

#include <algorithm>

namespace hopscope {

Passage Passage::at(Game game, std::span<const Token> tokens, std::size_t first) {
  using enum Token::Kind;
  constexpr std::size_t longest = 200;
  const std::size_t limit = std::min(tokens.size(), first + longest);
  // A paragraph that closes the game and ends in a word may quote moves with their numbers.
  const bool closes_game = tokens[first].starts_line() && limit == tokens.size() && tokens.back().is(Word);
  Passage passage{.last = first};
  for (std::size_t at = first; at < limit; ++at) {
    const Token& token = tokens[at];
    const bool is_quoted =
        closes_game && passage.words >= 2 && !token.starts_line() && tokens[at - 1].is(Word);
    if (!is_quoted && numbers_a_move(game, tokens, at)) {
      passage.next_number = at;
      break;
    }
    const bool is_text = token.is(Word) || token.is(Move) || token.is(Number) || token.is(Mark) ||
                         token.is(Result) || token.is(NullMove) || token.is(Star);
    if (!is_text || (at > first && token.gap == Token::Gap::BlankLine)) break;
    passage.last = at;
    passage.words += token.is(Word) ? 1 : 0;
    passage.moves += is_move_of(game, token) ? 1 : 0;
  }
  return passage;
}

bool numbers_a_move(Game game, std::span<const Token> tokens, std::size_t at) {
  return tokens[at].is(Token::Kind::Number) && at + 1 < tokens.size() && is_move_of(game, tokens[at + 1]);
}

}  // namespace hopscope
