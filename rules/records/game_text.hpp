// Finds where one game ends and the next begins. It does not check moves, so a faulty game cannot spoil the
// next.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/records/lexer.hpp"
#include "rules/records/record.hpp"

namespace hopscope {

struct GameText {
  // Where the text stops making sense. No token from there on is listed.
  struct Flaw {
    std::string_view at;
    std::string cause;
  };

  std::string_view text;  // the whole game, from the start of the text that it was cut from
  std::vector<std::string> preamble;
  std::vector<Tag> tags;
  std::string_view fen_tag;  // where the FEN is given
  std::vector<Token> tokens;
  std::string_view result;     // the one that ends the moves, in its standard spelling
  bool is_terminated = false;  // by a result or a star
  std::optional<Flaw> flaw;
};

// The first game in a text, unless it holds none. The last game takes whatever follows it.
std::optional<GameText> first_game_text(std::string_view text);

// The comment that a token stands for.
Comment comment_of(const Token& token, Game game);

}  // namespace hopscope
