#include "rules/records/tags.hpp"

#include <algorithm>
#include <array>

#include "rules/records/typography.hpp"
#include "rules/text.hpp"

namespace hopscope {
namespace {

constexpr std::array<std::string_view, 7> tag_roster{"Event", "Site",  "Date",  "Round",
                                                     "White", "Black", "Result"};
constexpr std::array<std::string_view, 5> other_known_tags{"FEN", "SetUp", "GameType", "Variant",
                                                           "Annotator"};

std::optional<std::string_view> known_tag_name(std::string_view name) {
  const auto is_name = [&](std::string_view known) {
    return std::ranges::equal(name, known, [](char a, char b) { return text::lower(a) == text::lower(b); });
  };
  if (const auto* found = std::ranges::find_if(tag_roster, is_name); found != tag_roster.end()) return *found;
  if (const auto* found = std::ranges::find_if(other_known_tags, is_name); found != other_known_tags.end())
    return *found;
  return std::nullopt;
}

bool is_tag_name_part(char c) { return text::is_letter(c) || text::is_digit(c) || c == '_' || c == '-'; }

// A value ends at a quote that the closing bracket follows, so a writer that escapes nothing is understood.
TagText quoted_value(std::string_view text, std::size_t start, std::string_view quote) {
  std::optional<TagText> fallback;
  std::size_t at = start;
  for (bool escaped = false; at < text.size() && text[at] != '\n'; ++at) {
    if (const std::size_t closing = typography::one_of(text.substr(at), quote)) {
      const std::size_t next = at + closing + typography::blanks(text.substr(at + closing));
      const bool has_bracket = text.substr(next).starts_with(']');
      const TagText found{.value = text.substr(start, at - start), .length = next + (has_bracket ? 1 : 0)};
      // A curly quote within straight ones is part of the value.
      const bool is_like_opening = typography::is_ascii(text[at]) || !typography::is_ascii(text[start - 1]);
      if (has_bracket && !escaped && is_like_opening) return found;
      if (has_bracket || next == text.size() || text[next] == '\n') fallback = found;
    }
    escaped = !escaped && text[at] == '\\';
  }
  if (fallback) return *fallback;
  const std::string_view rest = text::trimmed(text.substr(start, at - start));
  return TagText{.value = rest.substr(0, rest.size() - (rest.ends_with(']') ? 1 : 0)), .length = at};
}

std::optional<TagText> unquoted_value(std::string_view text, std::size_t start) {
  const std::size_t end = text.find_first_of("[]\n", start);
  if (end == std::string_view::npos || text[end] != ']') return std::nullopt;
  return TagText{.value = text::trimmed(text.substr(start, end - start)), .length = end + 1};
}

}  // namespace

Tag TagText::read() const {
  Tag tag{std::string(known_tag_name(name).value_or(name))};
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i).starts_with("\\\"") || value.substr(i).starts_with("\\\\")) ++i;
    tag.value += value[i];
  }
  return tag;
}

std::optional<TagText> tag_at(std::string_view text) {
  if (!text.starts_with('[')) return std::nullopt;
  const std::size_t name_start = 1 + typography::blanks(text.substr(1));
  const std::string_view name(text.begin() + name_start,
                              std::find_if_not(text.begin() + name_start, text.end(), is_tag_name_part));
  if (name.empty()) return std::nullopt;
  std::size_t at = name_start + name.size();
  at += typography::blanks(text.substr(at));

  std::optional<TagText> tag;
  if (const auto opening = typography::lookalike(text.substr(at));
      opening.plain == '"' || opening.plain == '\'') {
    tag = quoted_value(text, at + opening.length, {&opening.plain, 1});
  } else if (known_tag_name(name)) {
    tag = unquoted_value(text, at);
  }
  if (tag) tag->name = name;
  return tag;
}

std::optional<TagText> bare_fen_at(std::string_view line_start) {
  constexpr std::string_view sides = "BWbw";
  if (line_start.starts_with('[')) return std::nullopt;
  const std::string_view word = line_start.substr(0, line_start.find_first_not_of("pnbrqkPNBRQK12345678/"));
  const bool is_chess = std::ranges::count(word, '/') >= board_size - 1;
  const bool is_checkers = line_start.size() > 2 && line_start[1] == ':' &&
                           sides.find(line_start[0]) != std::string_view::npos &&
                           sides.find(line_start[2]) != std::string_view::npos;
  if (!is_chess && !is_checkers) return std::nullopt;
  const std::string_view line = line_start.substr(0, line_start.find('\n'));
  return TagText{"FEN", text::trimmed(line), line.size()};
}

std::string write_tag(const Tag& tag) {
  std::string written = "[" + tag.name + " \"";
  for (const char c : tag.value) {
    if (c == '"' || c == '\\') written += '\\';
    written += c == '\n' || c == '\r' ? ' ' : c;
  }
  return written + "\"]";
}

std::string_view player_tag(Game game, Side side) {
  return (game == Game::Checkers) == (side == Side::First) ? "Black" : "White";
}

std::vector<Tag> standard_tags(const Record& record) {
  std::vector<Tag> tags = record.tags;
  const auto has = [&](std::string_view name) { return std::ranges::count(tags, name, &Tag::name) > 0; };
  const auto insist = [&](std::string_view name, std::string_view value) {
    if (!has(name)) tags.push_back({std::string(name)});
    for (Tag& tag : tags) {
      if (tag.name == name) tag.value = value;
    }
  };
  if (!has("Result")) insist("Result", "*");
  if (record.game() == Game::Checkers) {
    insist("GameType", "21");
  } else {
    for (const std::string_view name : tag_roster) {
      if (!has(name)) insist(name, name == "Date" ? "????.??.??" : "?");
    }
    std::ranges::stable_sort(tags, {},
                             [](const Tag& tag) { return std::ranges::find(tag_roster, tag.name); });
    insist("Variant", facts(record.game()).title);
  }
  if (has("FEN") || History(record.start()) != History(record.game())) {
    if (record.game() != Game::Checkers) insist("SetUp", "1");
    insist("FEN", record.start().fen());
  }
  return tags;
}

}  // namespace hopscope
