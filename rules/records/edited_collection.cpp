#include "rules/records/edited_collection.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"
#include "rules/records/tags.hpp"
#include "rules/records/writer.hpp"

namespace hopscope {
namespace {

void end_with_empty_line(std::string& text, std::string_view line_end) {
  const std::string empty_line = fmt::format("{0}{0}", line_end);
  while (!text.ends_with(empty_line)) text += line_end;
}

}  // namespace

GameSummary summary_of(const Record& record) {
  return {.first_player = record.tag(player_tag(record.game(), Side::First)),
          .second_player = record.tag(player_tag(record.game(), Side::Second)),
          .event = record.tag("Event"),
          .date = record.tag("Date"),
          .result = record.tag("Result"),
          .plies = record.ply(record.end_of_line())};
}

std::size_t Games::size() const {
  return std::max(read->size(), edited.empty() ? 0 : edited.rbegin()->first + 1);
}

GameSummary Games::summary(std::size_t game) const {
  const auto found = edited.find(game);
  return found == edited.end() ? read->summary(game) : summary_of(*found->second);
}

std::string Games::written(std::size_t game) const {
  const auto found = edited.find(game);
  return found == edited.end() ? read->written(game) : write_game(*found->second);
}

std::string Games::file_text() const {
  const std::string_view line_end = read->line_end();
  std::string text(read->head());
  for (std::size_t game = 0; game < size(); ++game) {
    const bool follows_edit = game > 0 && edited.contains(game - 1);
    if (follows_edit) end_with_empty_line(text, line_end);
    const auto found = edited.find(game);
    if (found == edited.end()) {
      text += read->text_of(game);
      continue;
    }
    if (game > 0 && !follows_edit) {
      end_with_empty_line(text, line_end);
      if (read->is_open_ended(game - 1)) end_with_empty_line(text += '*', line_end);
    }
    text += write_game_for(*read, *found->second);
  }
  return text.append(read->tail());
}

Result<void> Games::read_back(std::string_view bytes, std::string_view encoding,
                              const OnProgress& progress) const {
  const auto again = limits::check_file_size(bytes.size())
                         .and_then([&] { return decode_game_file(bytes, encoding); })
                         .and_then([&](std::string text) {
                           return Collection::read(std::move(text), read->usual_game(), progress);
                         });
  if (!again) return fail(again.error());
  const auto comes_back = [&](std::size_t game) {
    if (again->summary(game).plies != summary(game).plies) return false;
    if (!edited.contains(game)) return true;
    const Record& record = *edited.at(game);
    const Reading reading = again->open(game);
    return reading.has_position && reading.record.size() == record.size() &&
           reading.record.position(reading.record.end_of_line()).key() ==
               record.position(record.end_of_line()).key();
  };
  for (std::size_t game = 0; game < std::max(size(), again->size()); ++game) {
    if (game >= std::min(size(), again->size()) || !comes_back(game))
      return fail("game " + text::grouped(game + 1), "it would not open again as it is now");
  }
  return {};
}

std::string write_game_for(const Collection& file, const Record& record) {
  const std::string_view line_end = file.line_end();
  std::string text;
  for (const char c : write_game(record)) c == '\n' ? text += line_end : text += c;
  return text;
}

}  // namespace hopscope
