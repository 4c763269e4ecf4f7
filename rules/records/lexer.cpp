#include "rules/records/lexer.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/comments.hpp"
#include "rules/records/results.hpp"
#include "rules/records/tags.hpp"

namespace hopscope {
namespace {

std::size_t run_of(std::string_view text, std::string_view characters, std::size_t from = 0) {
  return std::min(text.find_first_not_of(characters, from), text.size());
}

std::size_t digits_from(std::string_view text, std::size_t at) {
  while (at < text.size() && text::is_digit(text[at])) ++at;
  return at;
}

bool is_blank_or_control(char plain) { return plain > 0 && plain <= ' '; }

// A word runs to a space, a bracket, or a move that is glued to its end.
std::size_t word_length(std::string_view text) {
  std::size_t at = typography::lookalike(text).length;
  while (at < text.size()) {
    const typography::Lookalike next = typography::lookalike(text.substr(at));
    if (is_blank_or_control(next.plain) || typography::one_of(text.substr(at), "{()[") > 0) break;
    const bool follows_word = text::is_letter(text[at - 1]) || text[at - 1] == '.' || text[at - 1] == ',';
    if (follows_word && numeric_move_at(text.substr(at))) break;
    at += next.length;
  }
  return at;
}

}  // namespace

Token Lexer::following() const {
  Lexer ahead = *this;
  ahead.advance();
  return ahead.token();
}

void Lexer::read(Token::Gap gap) {
  token_ = {.gap = skip_gap(gap)};
  if (rest_.empty()) return take(Token::Kind::End, 0);
  if (const auto fen = token_.starts_line() ? bare_fen_at(rest_) : std::nullopt) {
    return take(Token::Kind::Tag, fen->length);
  }
  classify();
}

// Commas, dots and semicolons between moves mean no more than spaces do.
Token::Gap Lexer::skip_gap(Token::Gap gap) {
  while (!rest_.empty()) {
    const auto [plain, length] = typography::lookalike(rest_);
    if (!is_blank_or_control(plain) && plain != ',' && plain != '.' &&
        (plain != ';' || semicolon_starts_comment(gap)))
      break;
    if (plain == '\n') gap = gap >= Token::Gap::NewLine ? Token::Gap::BlankLine : Token::Gap::NewLine;
    gap = std::max(gap, Token::Gap::Space);
    rest_.remove_prefix(length);
  }
  return gap;
}

void Lexer::classify() {
  using enum Token::Kind;
  const auto line_length = [&] { return std::min(rest_.find('\n'), rest_.size()); };
  if (text::is_digit(rest_.front())) return classify_digits();
  switch (rest_.front()) {
    case '{': {
      const CommentExtent comment = comment_at(rest_);
      return take(comment.is_closed ? Comment : UnclosedComment, comment.length);
    }
    case '(': {
      const std::size_t end = run_of(rest_, "!?", 1);
      return end > 1 && rest_.substr(end).starts_with(')') ? take(Mark, end + 1) : take(Open, 1);
    }
    case ')': return take(Close, 1);
    case '*': return take(Star, 1);
    case '%': return take(PercentLine, line_length());
    case ';': return take(RestOfLine, line_length());
    case '!':
    case '?': return take(Mark, run_of(rest_, "!?"));
    default: return classify_word();
  }
}

void Lexer::classify_digits() {
  const std::size_t digits = digits_from(rest_, 0);
  if (const auto castling = expects_chess_ ? lettered_move_at(rest_) : std::nullopt) return take(*castling);
  const bool may_be_result = digits == 1 && rest_.front() <= '2' && !rest_.substr(1).starts_with(". ");
  if (const auto result = may_be_result ? result_at(rest_) : std::nullopt) {
    return take(Token::Kind::Result, result->length);
  }
  if (const std::size_t dot = typography::one_of(rest_.substr(digits), ".")) {
    return take(Token::Kind::Number, run_of(rest_, ".", digits + dot));
  }
  if (const auto move = numeric_move_at(rest_)) return take(*move);
  const std::size_t length = word_length(rest_);
  take(length == digits ? Token::Kind::Number : Token::Kind::Word, length);
}

void Lexer::classify_word() {
  if (const auto tag = tag_at(rest_)) return take(Token::Kind::Tag, tag->length);
  if (const auto result = result_at(rest_)) return take(Token::Kind::Result, result->length);
  if (const auto move = lettered_move_at(rest_)) return take(*move);
  for (const std::string_view null_move : {"--", "Z0", "@@@@"}) {
    if (rest_.starts_with(null_move) && word_length(rest_) == null_move.size())
      return take(Token::Kind::NullMove, null_move.size());
  }
  if (rest_.front() == '$' && text::whole_number(rest_.substr(1, digits_from(rest_, 1) - 1))) {
    return take(Token::Kind::Glyph, digits_from(rest_, 1));
  }
  take(Token::Kind::Word, word_length(rest_));
}

void Lexer::take(Token::Kind kind, std::size_t length) {
  token_.kind = kind;
  token_.text = rest_.substr(0, length);
  rest_.remove_prefix(length);
}

void Lexer::take(MoveExtent move) {
  token_.shape = move.shape;
  take(Token::Kind::Move, move.length);
}

// Some files separate moves with semicolons. Such a semicolon touches the move before it, and only moves
// follow it on its line.
bool Lexer::semicolon_starts_comment(Token::Gap gap) const {
  constexpr std::size_t furthest = 200;
  std::string_view after = rest_.substr(1, furthest);
  after = text::trimmed(after.substr(0, after.find('\n')));
  if (after.empty() && !expects_chess_) return false;
  const auto is_prose = [](char c) { return text::is_letter(c) && text::lower(c) != 'x'; };
  return expects_chess_ || gap != Token::Gap::None || !text::is_digit(after.front()) ||
         std::ranges::any_of(after.substr(0, after.find_first_of("{(")), is_prose);
}

}  // namespace hopscope
