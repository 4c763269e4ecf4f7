#include "rules/records/tags.hpp"

#include <algorithm>
#include <array>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/records/move_shapes.hpp"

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
  if (const auto found = std::ranges::find_if(tag_roster, is_name); found != tag_roster.end()) return *found;
  if (const auto found = std::ranges::find_if(other_known_tags, is_name); found != other_known_tags.end())
    return *found;
  return std::nullopt;
}

bool is_tag_name_part(char c) { return text::is_letter(c) || text::is_digit(c) || c == '_' || c == '-'; }

// An editor or a mail program may have broken a long value over lines. Returns where its last line starts.
std::size_t last_line_of_value(std::string_view text, std::size_t start, std::string_view quote) {
  constexpr int most_lines = 8;
  std::size_t line_start = start;
  for (int lines = 0; lines < most_lines; ++lines) {
    const std::size_t end = std::min(text.find('\n', line_start), text.size());
    const std::string line = typography::plain(text::trimmed(text.substr(line_start, end - line_start)));
    if (lines > 0 && (line.empty() || line.starts_with('['))) break;
    if (line.find(quote) != std::string::npos) return line.ends_with(']') ? line_start : start;
    if (line.ends_with(']') || end == text.size()) break;
    line_start = end + 1;
  }
  return start;
}

// A value ends at a quote that the closing bracket follows, so a writer that escapes nothing is understood.
TagText quoted_value(std::string_view text, std::size_t start, std::size_t from, std::string_view quote) {
  std::optional<TagText> fallback;
  std::size_t at = from;
  for (bool escaped = false; at < text.size() && text[at] != '\n'; ++at) {
    if (const std::size_t closing = typography::one_of(text.substr(at), quote)) {
      const std::size_t next = at + closing + typography::blanks(text.substr(at + closing));
      const std::size_t bracket = next + gap_at(text.substr(next));
      const bool has_bracket = text.substr(bracket).starts_with(']');
      const TagText found{.value = text.substr(start, at - start),
                          .length = has_bracket ? bracket + 1 : next};
      // A curly quote within straight ones is part of the value.
      const bool is_like_opening = typography::is_ascii(text[at]) || !typography::is_ascii(text[start - 1]);
      if (has_bracket && !escaped && is_like_opening) return found;
      if (has_bracket || next == text.size() || text[next] == '\n') fallback = found;
    }
    escaped = !escaped && text[at] == '\\';
  }
  if (fallback) return *fallback;
  if (const std::size_t last_line = from == start ? last_line_of_value(text, start, quote) : start;
      last_line != start)
    return quoted_value(text, start, last_line, quote);
  const std::string_view rest = text::trimmed(text.substr(start, at - start));
  return TagText{.value = rest.substr(0, rest.size() - (rest.ends_with(']') ? 1 : 0)), .length = at};
}

std::optional<TagText> unquoted_value(std::string_view text, std::size_t start) {
  const std::size_t end = text.find_first_of("[]\n", start);
  if (end == std::string_view::npos || text[end] != ']') return std::nullopt;
  return TagText{.value = text::trimmed(text.substr(start, end - start)), .length = end + 1};
}

// PDN 3.0's set-up command, /FEN "B:W22:B9"/.
std::optional<TagText> set_up_command_at(std::string_view text) {
  constexpr std::string_view command = "/FEN";
  constexpr std::size_t longest = 256;
  const std::size_t end =
      text.starts_with(command) ? text.substr(0, longest).find('/', 1) : std::string_view::npos;
  if (end == std::string_view::npos) return std::nullopt;
  std::string_view value = text::trimmed(text.substr(command.size(), end - command.size()));
  if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"'))
    value = value.substr(1, value.size() - 2);
  return TagText{"FEN", value, end + 1};
}

// Both standards want a capital, and then letters, digits and underscores.
std::string standard_tag_name(std::string name) {
  std::ranges::replace(name, '-', '_');
  return !name.empty() && text::is_letter(name.front()) ? text::capitalised(std::move(name)) : "Tag" + name;
}

}  // namespace

Tag TagText::read() const {
  Tag tag{std::string(known_tag_name(name).value_or(name))};
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i).starts_with("\\\"") || value.substr(i).starts_with("\\\\")) ++i;
    tag.value += value[i] == '\n' ? ' ' : value[i];
  }
  return tag;
}

std::optional<TagText> tag_at(std::string_view text) {
  if (!text.starts_with('[')) return set_up_command_at(text);
  const std::size_t name_start = 1 + gap_at(text.substr(1));
  const std::string_view name(text.begin() + name_start,
                              std::find_if_not(text.begin() + name_start, text.end(), is_tag_name_part));
  if (name.empty()) return std::nullopt;
  std::size_t at = name_start + name.size();
  at += gap_at(text.substr(at));

  std::optional<TagText> tag;
  if (const auto opening = typography::lookalike(text.substr(at));
      opening.plain == '"' || opening.plain == '\'') {
    tag = quoted_value(text, at + opening.length, at + opening.length, {&opening.plain, 1});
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

std::string_view player_tag(Game game, Side side) { return facts(game).player_tags[index(side)]; }

std::vector<Tag> standard_tags(const Record& record) {
  std::vector<Tag> tags = record.tags;
  for (Tag& tag : tags) tag.name = standard_tag_name(std::move(tag.name));
  const auto has = [&](std::string_view name) { return std::ranges::count(tags, name, &Tag::name) > 0; };
  const auto insist = [&](std::string_view name, std::string_view value) {
    if (!has(name)) tags.push_back({std::string(name)});
    for (Tag& tag : tags) {
      if (tag.name == name) tag.value = value;
    }
  };
  if (!has("Result")) insist("Result", "*");
  const bool is_pgn = facts(record.game()).file_format == FileFormat::Pgn;
  if (!record.game_is_assumed)
    is_pgn ? insist("Variant", facts(record.game()).title) : insist("GameType", "21");
  const bool keeps_its_fen = record.game_is_assumed && has("FEN");
  if (!keeps_its_fen && (has("FEN") || History(record.start()) != History(record.game()))) {
    if (is_pgn) insist("SetUp", "1");
    insist("FEN", record.start().fen());
  }
  if (is_pgn) {
    for (const std::string_view name : tag_roster) {
      if (!has(name)) insist(name, name == "Date" ? "????.??.??" : "?");
    }
    // The export format has the seven in their own order, and the rest in ASCII order.
    std::ranges::stable_sort(tags, {}, [](const Tag& tag) {
      return std::pair<std::ptrdiff_t, std::string_view>(
          std::ranges::find(tag_roster, tag.name) - tag_roster.begin(), tag.name);
    });
  }
  return tags;
}

}  // namespace hopscope
