#include "rules/records/move_shapes.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/checkers/squares.hpp"

namespace hopscope {
namespace {

std::size_t digits_at(std::string_view text) {
  return std::ranges::find_if_not(text, text::is_digit) - text.begin();
}

std::size_t algebraic_square_at(std::string_view text) {
  const bool is_square = text.size() >= 2 && on_board(text::lower(text[0]) - 'a', text[1] - '1');
  return is_square ? 2 : 0;
}

// Two or more squares with separators between. A space before a separator must be there from the first, or
// "11-15 - 22-18" would be one move.
std::size_t joined_squares_at(std::string_view text, std::size_t (*square_at)(std::string_view)) {
  const std::size_t first = square_at(text);
  const bool is_spaced = typography::blanks(text.substr(first)) > 0;
  std::size_t end = first;
  while (end > 0) {
    std::size_t at = end + (is_spaced ? typography::blanks(text.substr(end)) : 0);
    const std::size_t separator = typography::one_of(text.substr(at), checkers::square_separators);
    if (separator == 0) break;
    at += separator;
    at += end == first || is_spaced || text::lower(text[at - 1]) == 'x' ? gap_at(text.substr(at)) : 0;
    const std::size_t square = square_at(text.substr(at));
    if (square == 0) break;
    end = at + square;
  }
  return end > first ? end : 0;
}

std::size_t castling_at(std::string_view text) {
  std::size_t end = typography::one_of(text, "Oo0");
  int parts = end > 0 ? 1 : 0;
  for (; parts == 1 || parts == 2; ++parts) {
    const std::size_t dash = typography::one_of(text.substr(end), "-");
    if (dash == 0 || typography::one_of(text.substr(end + dash), "Oo0") == 0) break;
    end += dash + 1;
  }
  return parts >= 2 ? end : 0;
}

// Up to the last square in a run of the characters that chess notation uses.
std::size_t chess_squares_at(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (const std::size_t blanks = typography::blanks(text.substr(at));
        text.substr(at + blanks).starts_with('|')) {
      at += blanks + 1;
      at += gap_at(text.substr(at));
    }
    const std::size_t next =
        typography::one_of(text.substr(at), "abcdefghABCDEFGHkqrnpKQRNPxXtT-:0123456789");
    if (next == 0) break;
    if (text::is_digit(text[at]) && at > 0 && (at == end || text::is_letter(text[at - 1]))) end = at + 1;
    at += next;
  }
  return end;
}

// A piece letter of another language, as in Sf3 or Кf3, still makes a move: one that cannot be read.
std::size_t piece_and_squares_at(std::string_view text) {
  if (const std::size_t end = text::is_letter(typography::lookalike(text).plain) ? chess_squares_at(text) : 0)
    return end;
  std::size_t letter = text::is_upper(text.front()) ? 1 : 0;
  for (int letters = 0; letters < 2 && letter < text.size() && !typography::is_ascii(text[letter]);
       ++letters) {
    if (typography::lookalike(text.substr(letter)).plain != 0) break;
    letter += typography::lookalike(text.substr(letter)).length;
  }
  const std::string_view rest = text.substr(letter);
  const bool has_square = algebraic_square_at(rest.substr(typography::one_of(rest, "x:"))) > 0;
  return letter > 0 && has_square ? letter + chess_squares_at(rest) : 0;
}

// A promotion and the signs of check, unless they are the start of a word.
std::size_t chess_suffix_at(std::string_view text) {
  std::size_t end = text.starts_with('=') ? 1 : 0;
  const std::size_t letter = typography::one_of(text.substr(end), "QRBNKqrbnk");
  end += letter;
  if (letter == 0 || (end < text.size() && text::is_letter(text[end]))) end = 0;
  return std::min(text.find_first_not_of("+#", end), text.size());
}

}  // namespace

std::size_t gap_at(std::string_view text) {
  const std::size_t blanks = typography::blanks(text);
  if (!text.substr(blanks).starts_with('\n')) return blanks;
  return blanks + 1 + typography::blanks(text.substr(blanks + 1));
}

std::optional<MoveExtent> numeric_move_at(std::string_view text) {
  const std::size_t digits = digits_at(text);
  if (digits == 0 || digits > 2) return std::nullopt;
  if (const std::size_t length = joined_squares_at(text, digits_at))
    return MoveExtent{MoveShape::Numeric, length};
  // "11-" is a move cut short, and "3-move" is a word.
  const std::size_t end = digits + typography::one_of(text.substr(digits), "-x");
  const bool is_cut_short = end > digits && (end == text.size() || text::is_space(text[end]));
  return is_cut_short ? std::optional(MoveExtent{MoveShape::Numeric, end}) : std::nullopt;
}

std::optional<MoveExtent> lettered_move_at(std::string_view text) {
  const std::size_t end = std::max(castling_at(text), piece_and_squares_at(text));
  const std::size_t length = end > 0 ? end + chess_suffix_at(text.substr(end)) : 0;
  const bool is_square_pair =
      length == 4 && algebraic_square_at(text) > 0 && algebraic_square_at(text.substr(2)) > 0;
  const std::size_t squares = is_square_pair ? length : joined_squares_at(text, algebraic_square_at);
  if (squares > 0 && squares >= length) return MoveExtent{MoveShape::Algebraic, squares};
  return length > 0 ? std::optional(MoveExtent{MoveShape::Chess, length}) : std::nullopt;
}

}  // namespace hopscope
