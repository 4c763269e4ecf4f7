#include "rules/records/comments.hpp"

#include <algorithm>
#include <optional>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/move_shapes.hpp"
#include "rules/records/tags.hpp"

namespace hopscope {
namespace {

using CharacterReference = std::pair<char, std::string_view>;
constexpr CharacterReference brace_reference{'}', "&#125;"};
constexpr CharacterReference bracket_reference{'[', "&#91;"};
constexpr CharacterReference space_reference{' ', "&#32;"};
constexpr CharacterReference ampersand_reference{'&', "&#38;"};

std::optional<CharacterReference> reference_at(std::string_view text) {
  for (const CharacterReference& reference :
       {brace_reference, bracket_reference, space_reference, ampersand_reference}) {
    if (text.starts_with(reference.second)) return reference;
  }
  return std::nullopt;
}

std::string_view next_line_from(std::string_view text, std::size_t newline) {
  text.remove_prefix(newline + 1);
  return text.substr(typography::blanks(text));
}

// Where the line before the first tag in this stretch ends.
std::optional<std::size_t> before_tag_line(std::string_view text, std::size_t from, std::size_t to) {
  for (std::size_t at = from; at < to; ++at) {
    if (text[at] == '\n' && next_line_from(text, at).starts_with('[') && tag_at(next_line_from(text, at)))
      return at;
  }
  return std::nullopt;
}

bool holds_a_move(std::string_view text) {
  return std::ranges::any_of(text::words(text), [](std::string_view word) {
    word.remove_prefix(word.find_last_of(".(", word.size() - 2) + 1);
    return !word.empty() && (numeric_move_at(word) || lettered_move_at(word));
  });
}

// Some files nest braces, though the standards forbid it. They are read as nested only if they balance soon,
// and if that swallows no move that the standard reading finds between two comments.
std::optional<std::size_t> balanced_end(std::string_view text, std::size_t first_closing) {
  constexpr std::size_t furthest = 2048;
  auto depth = std::ranges::count(text.substr(0, first_closing), '{');
  std::optional<std::size_t> closed;  // where the standard reading last left a comment
  for (std::size_t at = first_closing; at < std::min(text.size(), first_closing + furthest); ++at) {
    if (text[at] == '{') {
      if (closed && holds_a_move(text.substr(*closed, at - *closed))) break;
      closed.reset();
      ++depth;
    } else if (text[at] == '}') {
      if (--depth == 0) return at + 1;
      closed = closed.value_or(at + 1);
    } else if (text[at] == '\n' && typography::one_of(next_line_from(text, at), "[%") > 0) {
      break;
    }
  }
  return std::nullopt;
}

bool is_folded_at(std::string_view text) {
  return text.starts_with(" \n") && text.size() > 2 && !text::is_space(text[2]);
}

}  // namespace

CommentExtent comment_at(std::string_view text) {
  for (std::size_t from = 1;;) {
    const std::size_t brace = std::min(text.find_first_of("{}", from), text.size());
    if (brace < text.size() && text[brace] == '}') return {balanced_end(text, brace).value_or(brace + 1)};
    if (const auto end = before_tag_line(text, from, brace)) return {*end, false};
    if (brace == text.size()) return {brace, false};
    from = brace + 1;
  }
}

std::string read_comment(std::string_view written, Folding folding) {
  written = text::trimmed(written.substr(1, written.size() - 2));
  std::string comment;
  comment.reserve(written.size());
  while (!written.empty()) {
    const auto reference = written.front() == '&' ? reference_at(written) : std::nullopt;
    comment += reference ? reference->first : written.front();
    const bool is_fold = folding == Folding::Folded && is_folded_at(written);
    written.remove_prefix(reference ? reference->second.size() : 1 + std::size_t{is_fold});
  }
  return comment;
}

std::string write_comment(std::string_view comment, Folding folding) {
  std::string written = "{";
  for (std::size_t at = 0; at < comment.size(); ++at) {
    if (comment[at] == '}') {
      written += brace_reference.second;
    } else if (comment[at] == '&' && reference_at(comment.substr(at))) {
      written += ampersand_reference.second;
    } else if (folding == Folding::Folded && comment.substr(at).starts_with(" \n")) {
      written += space_reference.second;
    } else if (comment[at] == '\n' && next_line_from(comment, at).starts_with('[') &&
               !next_line_from(comment, at).starts_with("[%")) {
      // A line that could pass for a tag would make the comment look as if it were never closed.
      const std::size_t bracket = comment.find('[', at);
      written.append(comment.substr(at, bracket - at)).append(bracket_reference.second);
      at = bracket;
    } else {
      written += comment[at];
    }
  }
  return written + '}';
}

}  // namespace hopscope
