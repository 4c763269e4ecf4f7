#include "rules/records/move_numbers.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope {

MoveNumber MoveNumber::read(const Token& token, const Token& next) {
  const std::size_t digits = std::min(token.text.find_first_not_of("0123456789"), token.text.size());
  const std::string_view after(token.text.begin() + digits, next.text.begin());
  const int number = text::whole_number(token.text.substr(0, digits)).value_or(limits::plies);
  return {std::min(number, limits::plies),
          after.find("..") != std::string_view::npos || after.find("…") != std::string_view::npos};
}

Position numbered_as_written(const Position& start, std::span<const Token> tokens) {
  const auto move =
      std::ranges::find_if(tokens, [&](const Token& token) { return is_move_of(start.game(), token); });
  if (start.move_number() != 1 || move == tokens.begin() || move == tokens.end()) return start;
  const Token& before = *std::prev(move);
  if (!before.is(Token::Kind::Number)) return start;
  constexpr int highest_first_number = 999;
  Setup setup = start.setup();
  setup.move_number = MoveNumber::read(before, *move).number;
  if (setup.move_number < 1 || setup.move_number > highest_first_number) return start;
  return Position::from_setup(start.game(), setup).value_or(start);
}

std::vector<std::string_view> moves_of_line(Game game, std::span<const Token> tokens) {
  std::vector<std::string_view> moves;
  int depth = 0;
  for (const Token& token : tokens) {
    depth += (token.is(Token::Kind::Open) ? 1 : 0) - (token.is(Token::Kind::Close) ? 1 : 0);
    if (depth == 0 && is_move_of(game, token)) moves.push_back(token.text);
  }
  return moves;
}

}  // namespace hopscope
