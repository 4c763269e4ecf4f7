#include "rules/records/comments.hpp"

#include <algorithm>
#include <optional>

#include "rules/records/tags.hpp"
#include "rules/records/typography.hpp"
#include "rules/text.hpp"

namespace hopscope {
namespace {

using CharacterReference = std::pair<char, std::string_view>;
constexpr CharacterReference brace_reference{'}', "&#125;"};
constexpr CharacterReference bracket_reference{'[', "&#91;"};
constexpr CharacterReference ampersand_reference{'&', "&#38;"};

std::optional<CharacterReference> reference_at(std::string_view text) {
  for (const CharacterReference& reference : {brace_reference, bracket_reference, ampersand_reference}) {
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
    if (text[at] == '\n' && tag_at(next_line_from(text, at))) return at;
  }
  return std::nullopt;
}

// People nest braces though the standards do not. That reading holds only if they balance soon.
std::optional<std::size_t> balanced_end(std::string_view text, std::size_t first_closing) {
  constexpr std::size_t furthest = 2048;
  auto depth = std::ranges::count(text.substr(0, first_closing), '{');
  for (std::size_t at = first_closing; at < std::min(text.size(), first_closing + furthest); ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && --depth == 0) return at + 1;
    if (text[at] == '\n' && typography::one_of(next_line_from(text, at), "[%") > 0) break;
  }
  return std::nullopt;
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

std::string read_comment(std::string_view written) {
  written = text::trimmed(written.substr(1, written.size() - 2));
  std::string comment;
  while (!written.empty()) {
    const auto reference = written.front() == '&' ? reference_at(written) : std::nullopt;
    comment += reference ? reference->first : written.front();
    written.remove_prefix(reference ? reference->second.size() : 1);
  }
  return comment;
}

std::string write_comment(std::string_view comment) {
  std::string written = "{";
  for (std::size_t at = 0; at < comment.size(); ++at) {
    if (comment[at] == '}') {
      written += brace_reference.second;
    } else if (comment[at] == '&' && reference_at(comment.substr(at))) {
      written += ampersand_reference.second;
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
