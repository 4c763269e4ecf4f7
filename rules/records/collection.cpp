#include "rules/records/collection.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/records/identity.hpp"
#include "rules/records/tags.hpp"
#include "rules/records/writer.hpp"

namespace hopscope {
namespace {

using std::string_view_literals::operator""sv;

// DOS ended a file with Ctrl-Z, and some programs pad one with zeros.
std::string_view without_padding(std::string_view text) {
  return text.substr(0, text.find_last_not_of("\x1a\0"sv) + 1);
}

// A zero within a comment or a tag's value is damage, which loses nothing else. Anywhere else it is not text.
std::optional<std::size_t> stray_zero(std::string_view text) {
  if (text.find('\0') == std::string_view::npos) return std::nullopt;
  bool in_comment = false;
  bool in_value = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\0' && !in_comment && !in_value) return at;
    in_comment = text[at] == '{' || (in_comment && text[at] != '}');
    in_value = text[at] == '"' || (in_value && text[at] != '\n');
  }
  return std::nullopt;
}

// The text in the form that the reader expects.
std::string readable(std::string_view text) {
  std::string plain = with_plain_line_ends(std::string(text));
  std::erase(plain, '\0');
  return plain;
}

// How much of a text makes the first `length` bytes of its readable form.
std::size_t length_as_stored(std::string_view text, std::size_t length) {
  std::size_t at = 0;
  for (; at < text.size() && length > 0; ++at)
    length -= text[at] == '\0' || text.substr(at, 2) == "\r\n" ? 0 : 1;
  return at;
}

bool is_raven_file(std::string_view text) {
  return text::trimmed(text).starts_with("<description>") || text::trimmed(text).starts_with("<setup>");
}

}  // namespace

Result<std::string> decode_game_file(std::string_view bytes, std::string_view encoding) {
  auto text = decode(bytes, encoding);
  const auto zero = text ? stray_zero(without_padding(*text)) : std::nullopt;
  if (!zero) return text;
  return fail(fmt::format("line {}", line_after(text->substr(0, *zero))),
              fmt::format("it has a zero byte, so it is not a text file in {}", encoding));
}

Result<Collection> Collection::read(std::string text, Game usual, const OnProgress& progress) {
  Collection collection;
  collection.text_ = std::move(text);
  collection.usual_ = usual;
  collection.body_start_ = collection.text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  collection.body_end_ = without_padding(collection.text_).size();
  if (const auto indexed = collection.index(progress); !indexed) return fail(indexed.error());
  return collection;
}

Result<void> Collection::index(const OnProgress& progress) {
  const std::string_view body = std::string_view(text_).substr(body_start_, body_end_ - body_start_);
  if (text::trimmed(body).empty()) return fail("", "it is empty");
  if (is_raven_file(body))
    return fail("", "it is a Raven file (.rcf), which Hopscope does not read; have Raven export it as PDN");
  const std::size_t zero = body.find('\0');
  if (zero != std::string_view::npos) {
    notes_.push_back(
        fmt::format("Line {} has a zero byte, which is left out. A character beside it may have been lost.",
                    line_after(body.substr(0, zero))));
  }
  const bool is_plain = zero == std::string_view::npos && body.find('\r') == std::string_view::npos;
  const std::string copy = is_plain ? "" : readable(body);
  std::string_view rest = is_plain ? body : copy;

  constexpr std::size_t games_between_reports = 256;
  std::map<std::string, std::size_t> other_games;
  std::size_t start = body_start_;
  int line = 1;
  const auto take = [&](const Reading& reading, std::size_t length) {
    add(reading, start, line);
    if (!reading.other_game.empty()) ++other_games[reading.other_game];
    line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
    start += is_plain ? length : length_as_stored(std::string_view(text_).substr(start), length);
    rest.remove_prefix(length);
  };
  bool has_split = false;
  while (auto reading = read_game(rest, {line, usual_})) {
    if (reading->next_games.empty()) {
      take(*reading, reading->length);
    } else {
      if (!std::exchange(has_split, true)) {
        notes_.push_back(
            fmt::format("From line {}, each line or starred list of moves is legal from the starting "
                        "position, and is read as a "
                        "game of its own. If they are one game, number its moves.",
                        line));
      }
      std::size_t done = 0;
      // The last part is read with what follows it.
      for (const std::size_t end : reading->next_games) {
        const std::size_t length = end - std::exchange(done, end);
        take(read_game(rest.substr(0, length), {line, usual_}).value(), length);
      }
    }
    const bool reports = progress && size() % games_between_reports == 0;
    if (reports && !progress(static_cast<double>(start) / static_cast<double>(text_.size())))
      return fail("", "reading was cancelled");
  }
  if (size() == 0) return fail("", "it holds no game: no tag, no FEN and no list of moves");
  suspect_the_rest(other_games);
  return {};
}

GameSummary Collection::summary(std::size_t game) const {
  const Entry& entry = entries_[game];
  return {.first_player = column(game, Column::FirstPlayer),
          .second_player = column(game, Column::SecondPlayer),
          .event = column(game, Column::Event),
          .date = column(game, Column::Date),
          .result = column(game, Column::Result),
          .plies = entry.plies,
          .has_fault = entry.has_fault || is_suspected(entry),
          .has_notes = entry.has_notes};
}

Reading Collection::open(std::size_t game) const {
  const Entry& entry = entries_[game];
  Reading reading = read_game(readable(text_of(game)), {static_cast<int>(entry.line), usual_}).value();
  if (is_suspected(entry)) {
    reading.other_game = other_game_;
    reading.fault = Fault{"", other_game_sentence(other_game_, "so are most of the games in this file")};
  }
  return reading;
}

std::string Collection::fault(std::size_t game) const {
  return summary(game).has_fault ? open(game).fault.value().message() : "";
}

std::string Collection::final_fen(std::size_t game) const {
  if (const std::string_view kept = column(game, Column::FinalFen); !kept.empty()) return std::string(kept);
  const Reading reading = open(game);
  return reading.has_position ? reading.record.position(reading.record.end_of_line()).fen() : "";
}

std::string Collection::written(std::size_t game) const {
  return summary(game).has_fault ? readable(text::trimmed(text_of(game))) + '\n'
                                 : write_game(open(game).record);
}

std::string_view Collection::text_of(std::size_t game) const {
  const std::size_t start = entries_[game].text_start;
  const std::size_t end = game + 1 < size() ? entries_[game + 1].text_start : body_end_;
  return std::string_view(text_).substr(start, end - start);
}

std::string_view Collection::line_end() const {
  const std::size_t first = text_.find_first_of("\r\n");
  if (first == std::string::npos || text_[first] == '\n') return "\n";
  return text_[first + 1] == '\n' ? "\r\n" : "\r";
}

void Collection::add(const Reading& reading, std::size_t text_start, int line) {
  const Record& record = reading.record;
  const NodeId last = record.end_of_line();
  std::string columns;
  const auto add_column = [&](std::string_view text) { columns.append(text).push_back('\0'); };
  for (const Side side : both_sides) add_column(record.tag(player_tag(record.game(), side)));
  for (const std::string_view name : {"Event", "Date", "Result"}) add_column(record.tag(name));
  // For a game shorter than its final FEN, replaying is cheaper than storing the FEN.
  const std::string fen = reading.has_position ? record.position(last).fen() : "";
  add_column(fen.size() < reading.length ? fen : "");
  if (!columns_.ends_with(columns)) columns_ += columns;

  entries_.push_back({.text_start = static_cast<std::uint32_t>(text_start),
                      .line = static_cast<std::uint32_t>(line),
                      .columns_start = static_cast<std::uint32_t>(columns_.size() - columns.size()),
                      .plies = static_cast<std::uint16_t>(record.ply(last)),
                      .has_fault = reading.fault.has_value(),
                      .has_notes = !reading.notes.empty(),
                      .may_be_other_game = reading.may_be_other_game,
                      .is_open_ended = reading.is_open_ended});
  if (reading.fault) ++faulty_games_;
}

std::string_view Collection::column(std::size_t game, Column which) const {
  std::string_view found(columns_.data() + entries_[game].columns_start);
  for (int passed = 0; passed < static_cast<int>(which); ++passed) found = found.data() + found.size() + 1;
  return found;
}

// A short game of Russian draughts or chess, or a small 10×10 problem, can keep our rules by chance.
void Collection::suspect_the_rest(const std::map<std::string, std::size_t>& other_games) {
  const auto commonest =
      std::ranges::max_element(other_games, {}, [](const auto& each) { return each.second; });
  if (commonest == other_games.end() || commonest->second * 2 <= size()) return;
  other_game_ = commonest->first;
  faulty_games_ += std::ranges::count_if(
      entries_, [&](const Entry& entry) { return is_suspected(entry) && !entry.has_fault; });
  notes_.push_back(
      fmt::format("The file seems to be of {}. Hopscope plays English checkers and chesskers.", other_game_));
}

}  // namespace hopscope
