#include "app/learn/fields.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/learn/course.hpp"
#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"

namespace hopscope::app {
namespace {

constexpr std::string_view lesson_header = "hopscope lessons";

constexpr auto field_spellings = std::to_array<std::string_view>(
    {"course", "chapter", "lesson", "id",       "task",   "game",     "ruling",  "position", "quiet plies",
     "moves",  "goal",    "within", "opponent", "hint",   "solution", "wrong",   "illegal",  "because",
     "praise", "search",  "show",   "draw",     "result", "starts",   "colours", "say",      "point"});

std::string single_spaced(std::string_view words) {
  std::string joined;
  for (const std::string_view word : text::words(words))
    joined.append(joined.empty() ? "" : " ").append(word);
  return joined;
}

std::string plainly_spelt(std::string_view words) { return single_spaced(typography::plain(words)); }

struct FileLine {
  std::string_view content;
  std::size_t indent = 0;
  int number = 0;
};

std::vector<FileLine> lines_with_content(std::string_view text) {
  std::vector<FileLine> lines;
  for (int number = 0; const std::string_view line : text::split(text, '\n')) {
    ++number;
    const std::size_t indent = typography::blanks(line);
    const std::string_view content = text::trimmed(line.substr(indent));
    if (!content.empty() && !content.starts_with('#')) lines.push_back({content, indent, number});
  }
  return lines;
}

Result<int> version_in(const FileLine& line) {
  const LessonField place{.line = line.number};
  const std::string words = text::lower(plainly_spelt(line.content));
  const auto version = words.starts_with(lesson_header)
                           ? text::whole_number(text::trimmed(words.substr(lesson_header.size())))
                           : std::nullopt;
  if (!version || *version == 0) {
    return place.fault(fmt::format(R"(a lesson file starts with "{} {}", not {})", lesson_header,
                                   lesson_format_version, text::quoted(line.content)));
  }
  if (*version > lesson_format_version) {
    return place.fault(fmt::format("the file is of version {}, and this program reads up to version {}",
                                   *version, lesson_format_version));
  }
  return *version;
}

// A value in quotes is a JSON string, which can hold what a line cannot. Nothing if it is not one.
std::optional<std::string> unquoted_value(std::string_view value) {
  if (!value.starts_with('"')) return std::nullopt;
  const auto parsed = nlohmann::json::parse(value, nullptr, false);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

std::string written_value(const std::string& value) {
  const bool is_plain = value == single_spaced(value) && typography::blanks(value) == 0 &&
                        !value.starts_with('"') &&
                        std::ranges::none_of(value, [](unsigned char byte) { return byte < ' '; });
  return is_plain ? value
                  : nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<LessonField> field_on(const FileLine& line, int version) {
  const std::size_t colon = line.content.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const auto found =
      std::ranges::find(field_spellings, text::lower(plainly_spelt(line.content.substr(0, colon))));
  if (found == field_spellings.end()) return std::nullopt;
  const auto name = static_cast<LessonField::Name>(found - field_spellings.begin());
  // In an older file, the same words go on from the line before.
  if (version < 2 && name > LessonField::Name::Draw) return std::nullopt;
  std::string_view value = line.content.substr(colon + 1);
  value.remove_prefix(typography::blanks(value));
  return LessonField{
      name, (version < 2 ? std::nullopt : unquoted_value(value)).value_or(single_spaced(value)), line.number};
}

}  // namespace

std::string LessonField::plain() const {
  std::string spelt = plainly_spelt(value);
  std::erase(spelt, '"');
  return spelt;
}

std::string_view LessonField::spelling() const { return field_spellings[static_cast<std::size_t>(name)]; }

tl::unexpected<Fault> LessonField::fault(const Fault& inner) const {
  return fail(inner.within(fmt::format("line {}", line)));
}

bool has_lesson_header(std::string_view text) {
  const std::vector<FileLine> lines = lines_with_content(text);
  return !lines.empty() && text::lower(plainly_spelt(lines.front().content)).starts_with(lesson_header);
}

Result<std::vector<LessonField>> read_lesson_fields(std::string_view text) {
  const std::vector<FileLine> lines = lines_with_content(text);
  if (lines.empty()) return fail("", "the file is empty");
  const auto version = version_in(lines.front());
  if (!version) return fail(version.error());

  std::vector<LessonField> fields;
  std::size_t indent = 0;
  for (const FileLine& line : std::span(lines).subspan(1)) {
    if (auto field = field_on(line, *version)) {
      fields.push_back(std::move(*field));
      indent = line.indent;
    } else if (!fields.empty() && line.indent > indent) {
      std::string& value = fields.back().value;
      value.append(value.empty() ? "" : " ").append(single_spaced(line.content));
    } else {
      return LessonField{.line = line.number}.fault(fmt::format(
          R"({} is not a field such as "task:" or "goal:"; indent a line that continues the one before)",
          text::quoted(line.content.substr(0, line.content.find(':')))));
    }
  }
  for (const LessonField& field : fields) {
    if (field.value.empty()) return field.fault(fmt::format(R"(nothing follows "{}:")", field.spelling()));
  }
  return fields;
}

std::string write_lesson_fields(const std::vector<LessonField>& fields) {
  std::string file = fmt::format("{} {}\n", lesson_header, lesson_format_version);
  for (const LessonField& field : fields) {
    if (field.name == LessonField::Name::Lesson) file += '\n';
    file += fmt::format("{}: {}\n", field.spelling(), written_value(field.value));
  }
  return file;
}

}  // namespace hopscope::app
