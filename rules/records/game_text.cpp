#include "rules/records/game_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/records/comments.hpp"
#include "rules/records/limits.hpp"
#include "rules/records/results.hpp"
#include "rules/records/tags.hpp"
#include "rules/text.hpp"

namespace hopscope {
namespace {

// Room for every ply of the longest game to have a number, marks, comments and parentheses.
constexpr std::size_t most_tokens = std::size_t{16} * limits::plies;
constexpr std::size_t most_tags = 1000;

Tag tag_of(const Token& token) {
  return (token.text.starts_with('[') ? tag_at(token.text) : bare_fen_at(token.text)).value().read();
}

// Passes over a line above a game if it is a title, which may well mention "games 1-20".
std::optional<Token> take_title(Lexer& lexer) {
  using enum Token::Kind;
  Lexer ahead = lexer;
  Token title = lexer.token();
  if (title.is(Number) && lexer.following().is(Move)) return std::nullopt;
  int moves = 0;
  int words = 0;
  do {
    moves += ahead.token().is(Move) ? 1 : 0;
    words += ahead.token().is(Word) ? 1 : 0;
    if (moves >= 2 && moves > words) return std::nullopt;
    title.text = text_between(title, ahead.token());
    ahead.advance();
  } while (!ahead.token().starts_line() && !ahead.token().is(End) && !ahead.token().is(Tag));
  if (moves > 0 && (words == 0 || (title.is(Move) && !ahead.token().is(Tag)))) return std::nullopt;
  lexer = ahead;
  title.kind = PercentLine;
  return title;
}

// The titles and comments above a game. Afterwards the lexer is at the game, or at the end.
std::vector<Token> take_preamble(Lexer& lexer) {
  using enum Token::Kind;
  std::vector<Token> found;
  while (!lexer.token().is(End) && !lexer.token().is(Tag)) {
    std::optional<Token> next = lexer.token();
    if (next->is(Comment) || next->is(PercentLine) || next->is(Star)) {
      lexer.advance();
    } else if (next = take_title(lexer); !next) {
      break;
    }
    if (!next->is(Star) && found.size() < most_tokens) found.push_back(*next);
  }
  return found;
}

class GameCutter {
 public:
  explicit GameCutter(std::string_view text) : text_(text), lexer_(text) {}

  std::optional<GameText> cut() {
    constexpr std::size_t usual_tokens = 160;
    game_.tokens.reserve(usual_tokens);
    for (const Token& token : take_preamble(lexer_)) keep_above_moves(token);
    if (lexer_.token().is(Kind::End)) return std::nullopt;
    do {
      keep(lexer_.token());
      lexer_.advance();
    } while (!is_terminated_ && !starts_next_game());
    keep_trailer();
    game_.text = {text_.begin(), lexer_.token().text.begin()};
    return std::move(game_);
  }

 private:
  using Kind = Token::Kind;

  [[nodiscard]] bool starts_next_game() const {
    const Token& token = lexer_.token();
    if (token.is(Kind::Tag)) return moves_ > 0 || game_.flaw || starts_next_header();
    return token.is(Kind::End) ||
           (token.text == "1." && token.starts_line() && depth_ == 0 && numbers_ >= 2 && moves_ > 2);
  }

  // A problem may have neither moves nor a terminator, and a header may give a tag twice. So a repeated tag
  // starts the next game only with a new block of tags, or with another position.
  [[nodiscard]] bool starts_next_header() const {
    const bool starts_block = lexer_.token().gap == Token::Gap::BlankLine;
    if (!starts_block && game_.fen_tag.empty()) return false;
    const std::vector<Token> ahead = tags_ahead();
    const auto is_repeat = [&](const Token& token) {
      return std::ranges::count(game_.tags, tag_of(token).name, &Tag::name) > 0;
    };
    const auto block_end = std::find_if(ahead.begin() + 1, ahead.end(), [](const Token& token) {
      return token.gap == Token::Gap::BlankLine;
    });
    if (starts_block && block_end - ahead.begin() > 1 && std::any_of(ahead.begin(), block_end, is_repeat))
      return true;

    const auto fen =
        std::ranges::find_if(ahead, [](const Token& token) { return tag_of(token).name == "FEN"; });
    const std::string_view own_fen = tag_value(game_.tags, "FEN");
    return fen != ahead.end() && !own_fen.empty() && tag_of(*fen).value != own_fen &&
           is_repeat(ahead.front());
  }

  [[nodiscard]] std::vector<Token> tags_ahead() const {
    constexpr std::size_t longest_header = 32;
    std::vector<Token> tags;
    for (Lexer ahead = lexer_; ahead.token().is(Kind::Tag) && tags.size() < longest_header; ahead.advance())
      tags.push_back(ahead.token());
    return tags;
  }

  void keep(const Token& token) {
    switch (token.kind) {
      case Kind::Tag: return keep_tag(token);
      case Kind::Result:
      case Kind::Star: return keep_terminator(token);
      case Kind::Open:
      case Kind::Close: return keep_parenthesis(token);
      case Kind::UnclosedComment: return give_up(token, "This comment is never closed: its } is missing.");
      case Kind::PercentLine:
        return lexer_.following().is(Kind::Tag) && moves_ == 0 ? keep_above_moves(token) : list(token);
      case Kind::Number: numbers_ += depth_ == 0 ? 1 : 0; break;
      case Kind::Move:
        if (moves_++ == 0 && token.shape != MoveShape::Numeric) lexer_.expect_chess();
        break;
      default: break;
    }
    list(token);
  }

  void keep_above_moves(const Token& token) {
    if (!token.is(Kind::PercentLine)) return list(token);
    const Comment lines = comment_of(token);
    for (const std::string_view line : text::split(lines.text, '\n')) {
      game_.preamble.emplace_back(line.substr(0, line.find_last_not_of(" \t\v\f") + 1));
    }
  }

  void keep_tag(const Token& token) {
    if (game_.tags.size() == most_tags)
      return give_up(token, fmt::format("A game has at most {} tags.", text::grouped(most_tags)));
    const Tag& tag = game_.tags.emplace_back(tag_of(token));
    if (tag.name == "FEN" && game_.fen_tag.empty()) game_.fen_tag = token.text;
    if (tag.name == "FEN" && game_of_fen(tag.value) != Game::Checkers) lexer_.expect_chess();
    if (tag.name == "Variant" && text::lower(tag.value).starts_with("chess")) lexer_.expect_chess();
  }

  // A star that touches a move, with more moves to come, marks the only good one.
  void keep_terminator(const Token& token) {
    const Token next =
        token.is(Kind::Star) && token.gap == Token::Gap::None && moves_ > 0 ? lexer_.following() : Token{};
    const bool is_mark =
        !next.is(Kind::End) && !next.is(Kind::Tag) && next.text != "1." && next.gap != Token::Gap::BlankLine;
    if (depth_ > 0 || is_mark) return list(token);
    is_terminated_ = true;
    if (token.is(Kind::Result)) game_.result = result_at(token.text).value().standard;
  }

  void keep_parenthesis(const Token& token) {
    if (token.is(Kind::Close) && depth_ == 0) return;
    depth_ += token.is(Kind::Open) ? 1 : -1;
    if (depth_ > limits::nesting) {
      give_up(token, fmt::format("Variations are nested past the limit of {} deep.", limits::nesting));
    }
    list(token);
    if (game_.flaw) return;
    const std::size_t here = game_.tokens.size() - 1;
    if (token.is(Kind::Open)) return open_.push_back(here);
    game_.tokens[open_.back()].partner = static_cast<std::uint32_t>(here);
    open_.pop_back();
  }

  // What hangs on to the terminator belongs to this game, and so does all that follows the last game.
  void keep_trailer() {
    for (; is_terminated_; lexer_.advance()) {
      const Token& token = lexer_.token();
      const bool starts_game = token.is(Kind::End) || token.is(Kind::Tag) || token.is(Kind::Move) ||
                               (token.is(Kind::Number) && lexer_.following().is(Kind::Move));
      if (starts_game || token.gap > (token.is(Kind::Comment) ? Token::Gap::NewLine : Token::Gap::Space))
        break;
      if (!token.is(Kind::Star)) keep(token);
    }
    Lexer ahead = lexer_;
    const std::vector<Token> rest = take_preamble(ahead);
    if (!ahead.token().is(Kind::End)) return;
    for (const Token& token : rest) list(token);
    lexer_ = ahead;
  }

  void list(const Token& token) {
    if (game_.tokens.size() == most_tokens) {
      give_up(token,
              fmt::format("The game is too long: the limit is {} plies.", text::grouped(limits::plies)));
    }
    if (!game_.flaw) game_.tokens.push_back(token);
  }

  void give_up(const Token& token, std::string cause) {
    if (!game_.flaw) game_.flaw = {token.text, std::move(cause)};
  }

  std::string_view text_;
  Lexer lexer_;
  GameText game_;
  std::vector<std::size_t> open_;  // the parentheses that are not closed yet
  int depth_ = 0;
  int moves_ = 0;
  int numbers_ = 0;
  bool is_terminated_ = false;
};

}  // namespace

std::optional<GameText> first_game_text(std::string_view text) { return GameCutter(text).cut(); }

Comment comment_of(const Token& token) {
  if (token.is(Token::Kind::Comment)) return {read_comment(token.text)};
  if (token.is(Token::Kind::RestOfLine)) return {std::string(text::trimmed(token.text.substr(1)))};
  if (!token.is(Token::Kind::PercentLine)) return {std::string(token.text)};
  const std::string_view line = text::trimmed(token.text);
  if (line.starts_with('%')) return {std::string(line.substr(1)), true};
  return line.find('\n') == std::string_view::npos ? Comment{" " + std::string(line), true}
                                                   : Comment{std::string(line)};
}

}  // namespace hopscope
