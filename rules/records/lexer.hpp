// Cuts the text of a PDN or PGN file into tokens. Anything unrecognised is a word, so it never fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "rules/board/game.hpp"
#include "rules/records/move_shapes.hpp"

namespace hopscope {

struct Token {
  enum class Kind : std::uint8_t {
    End,
    Tag,
    Number,  // a move number, with or without dots
    Move,
    NullMove,  // Z0 or --
    Mark,      // !?
    Glyph,     // $14
    Comment,
    UnclosedComment,
    RestOfLine,   // a comment after a semicolon
    PercentLine,  // or a title, which has no % of its own
    Open,
    Close,
    Result,
    Star,
    Word,
    Remark,  // a whole sentence after the result
  };
  // What lies between a token and the one before it.
  enum class Gap : std::uint8_t { None, Space, NewLine, BlankLine };

  Kind kind = Kind::End;
  Gap gap = Gap::None;
  MoveShape shape{};
  // For an opening parenthesis, the index of the token that closes it; 0 if none does.
  std::uint32_t partner = 0;
  std::string_view text;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool starts_line() const { return gap >= Gap::NewLine; }
};

// The text from the start of one token to the end of a later one.
inline std::string_view text_between(const Token& first, const Token& last) {
  return {first.text.begin(), last.text.end()};
}

// In checkers a token with the shape of a chess move, such as the label "A1", is only a word.
inline bool is_move_of(Game game, const Token& token) {
  return token.is(Token::Kind::Move) && (!facts(game).numbers_its_squares || token.shape != MoveShape::Chess);
}

// It is a small value, so a copy serves for looking ahead.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) { read(Token::Gap::NewLine); }

  [[nodiscard]] const Token& token() const { return token_; }
  void advance() { read(Token::Gap::None); }
  [[nodiscard]] Token following() const;

  // In PGN, 0-0 is castling and not a result, and a semicolon always starts a comment.
  void expect_chess() { expects_chess_ = true; }

 private:
  void read(Token::Gap gap);
  Token::Gap skip_gap(Token::Gap gap);
  void classify();
  void classify_digits();
  void classify_word();
  void take(Token::Kind kind, std::size_t length);
  void take(MoveExtent move);
  [[nodiscard]] bool semicolon_starts_comment(Token::Gap gap) const;

  std::string_view rest_;
  Token token_;
  bool expects_chess_ = false;
};

}  // namespace hopscope
