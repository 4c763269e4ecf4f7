#include "rules/records/game_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/records/comments.hpp"
#include "rules/records/limits.hpp"
#include "rules/records/results.hpp"
#include "rules/records/tags.hpp"
#include "rules/written_moves.hpp"

namespace hopscope {
namespace {

// Room for every ply of the longest game to have a number, marks, comments and parentheses.
constexpr std::size_t most_tokens = std::size_t{16} * limits::plies;
constexpr std::size_t most_tags = 1000;

Tag tag_of(const Token& token) {
  return (token.text.find_first_of("[/") == 0 ? tag_at(token.text) : bare_fen_at(token.text)).value().read();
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

// Passes over the rest of a line after a result, if it is a sentence that speaks of moves.
std::optional<Token> take_remark(Lexer& lexer) {
  using enum Token::Kind;
  Lexer ahead = lexer;
  Token remark = lexer.token();
  if (remark.starts_line() ? !remark.is(Move) : !remark.is(Move) && !remark.is(Word)) return std::nullopt;
  int moves = 0;
  int words = 0;
  do {
    moves += ahead.token().is(Move) ? 1 : 0;
    words += ahead.token().is(Word) ? 1 : 0;
    remark.text = text_between(remark, ahead.token());
    ahead.advance();
    if (moves > words + 2) return std::nullopt;
  } while (!ahead.token().starts_line() && !ahead.token().is(End) && !ahead.token().is(Tag));
  if (moves == 0 || words < std::max(moves, 2)) return std::nullopt;
  lexer = ahead;
  remark.kind = Remark;
  return remark;
}

bool is_set_up_command(const Token& token) {
  return token.is(Token::Kind::Tag) && token.text.starts_with('/');
}

// Whether a move could be the first of a game: from the third row in checkers, and to the near half in chess.
bool could_open_a_game(const Token& move) {
  const std::string plain = plain_move(move.text);
  if (move.shape != MoveShape::Numeric) return plain.find_first_of("5678") == std::string::npos;
  const int from = text::whole_number(plain.substr(0, plain.find_first_not_of("0123456789"))).value_or(0);
  return from >= 9 && from <= 12;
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
      previous_ = lexer_.token();
      keep(previous_);
      lexer_.advance();
    } while (!game_.is_terminated && !starts_next_game());
    keep_trailer();
    game_.text = {text_.begin(), lexer_.token().text.begin()};
    return std::move(game_);
  }

 private:
  using Kind = Token::Kind;

  [[nodiscard]] bool starts_next_game() const {
    const Token& token = lexer_.token();
    if (is_set_up_command(token)) return false;
    if (token.is(Kind::Tag)) return moves_ > 0 || game_.flaw || starts_next_header();
    return token.is(Kind::End) || numbers_start_again();
  }

  // At "1.", "1)" or "1" and a move. The second player's first move may have that number too.
  [[nodiscard]] bool numbers_start_again() const {
    const Token& token = lexer_.token();
    if (!token.is(Kind::Number) || depth_ > 0 || moves_ == 0) return false;
    if (token.text != "1." && token.text != "1" && token.text != "01.") return false;
    if (previous_.is(Kind::Word) && !token.starts_line()) return false;
    Lexer ahead = lexer_;
    ahead.advance();
    if (ahead.token().is(Kind::Close)) ahead.advance();
    if (!ahead.token().is(Kind::Move) ||
        text_between(token, ahead.token()).find("..") != std::string_view::npos)
      return false;
    return moves_ > 2 || (game_.fen_tag.empty() && could_open_a_game(ahead.token()));
  }

  // A problem may have neither moves nor a terminator, and a header may give a tag twice. So a repeated tag
  // starts the next game only where the header begins again, or with another position.
  [[nodiscard]] bool starts_next_header() const {
    if (game_.tags.empty()) return false;
    const bool starts_block = lexer_.token().gap == Token::Gap::BlankLine;
    const bool is_like_first = tag_of(lexer_.token()).name == game_.tags.front().name;
    if (!starts_block && !is_like_first && game_.fen_tag.empty()) return false;
    const std::vector<Token> ahead = tags_ahead();
    const auto is_repeat = [&](const Token& token) {
      return std::ranges::count(game_.tags, tag_of(token).name, &Tag::name) > 0;
    };
    const auto block_end = std::find_if(ahead.begin() + 1, ahead.end(), [](const Token& token) {
      return token.gap == Token::Gap::BlankLine;
    });
    const auto repeats = std::count_if(ahead.begin(), block_end, is_repeat);
    if (starts_block ? is_like_first || (repeats > 0 && block_end - ahead.begin() > 1)
                     : is_like_first && repeats > 1)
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
      case Kind::Move:
        if (is_double_forfeit(token)) return keep_terminator(token);
        if (moves_++ == 0 && token.shape != MoveShape::Numeric) lexer_.expect_chess();
        break;
      default: break;
    }
    list(token);
  }

  // 0-0 is castling, unless it ends a game whose tag gives that result.
  [[nodiscard]] bool is_double_forfeit(const Token& token) const {
    if (!token.text.starts_with('0') || depth_ > 0) return false;
    const auto result = result_at(token.text);
    if (!result || result->length != token.text.size() || tag_value(game_.tags, "Result") != result->standard)
      return false;
    Lexer ahead = lexer_;
    do ahead.advance();
    while (ahead.token().is(Kind::Comment));
    return ahead.token().is(Kind::End) || ahead.token().is(Kind::Tag) ||
           ahead.token().gap == Token::Gap::BlankLine;
  }

  void keep_above_moves(const Token& token) {
    if (!token.is(Kind::PercentLine)) return list(token);
    const Comment lines = comment_of(token, Game::Checkers);
    for (const std::string_view line : text::split(lines.text, '\n')) {
      game_.preamble.emplace_back(line.substr(0, line.find_last_not_of(" \t\v\f") + 1));
    }
  }

  void keep_tag(const Token& token) {
    if (game_.tags.size() == most_tags)
      return give_up(token, fmt::format("A game has at most {} tags.", text::grouped(most_tags)));
    if (is_set_up_command(token) && (moves_ > 0 || !game_.fen_tag.empty()))
      return give_up(token,
                     "A set-up command (/FEN) cannot change the position within a game. Make it the FEN tag "
                     "of a new game.");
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
    game_.is_terminated = true;
    if (!token.is(Kind::Star)) game_.result = result_at(token.text).value().standard;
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

  // Text attached to the terminator belongs to this game, as does everything after the last game.
  void keep_trailer() {
    while (game_.is_terminated) {
      if (const auto remark = take_remark(lexer_)) {
        list(*remark);
        continue;
      }
      const Token& token = lexer_.token();
      const bool starts_game = token.is(Kind::End) || token.is(Kind::Tag) || token.is(Kind::Move) ||
                               (token.is(Kind::Number) && lexer_.following().is(Kind::Move));
      if (starts_game || token.gap > (token.is(Kind::Comment) ? Token::Gap::NewLine : Token::Gap::Space))
        break;
      if (!token.is(Kind::Star)) keep(token);
      lexer_.advance();
    }
    Lexer ahead = lexer_;
    const std::vector<Token> rest = take_preamble(ahead);
    if (!ahead.token().is(Kind::End)) return;
    for (Token token : rest) {
      if (token.is(Kind::PercentLine) && !token.text.starts_with('%')) token.kind = Kind::Remark;
      list(token);
    }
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
  Token previous_;
};

}  // namespace

std::optional<GameText> first_game_text(std::string_view text) { return GameCutter(text).cut(); }

Comment comment_of(const Token& token, Game game) {
  if (token.is(Token::Kind::Comment)) return {read_comment(token.text, comment_folding(game))};
  if (token.is(Token::Kind::RestOfLine)) return {std::string(text::trimmed(token.text.substr(1)))};
  if (!token.is(Token::Kind::PercentLine)) return {std::string(token.text)};
  const std::string_view line = text::trimmed(token.text);
  if (line.starts_with('%')) return {std::string(line.substr(1)), true};
  return line.find('\n') == std::string_view::npos ? Comment{" " + std::string(line), true}
                                                   : Comment{std::string(line)};
}

}  // namespace hopscope
