#include "ai/match/move_notes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ai/trace/export.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/tags.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {
namespace {

std::string search_tag(Game game, Side side) { return fmt::format("{}Search", player_tag(game, side)); }

// "1.16" as 116, with two places.
std::optional<int> noted_decimal(std::string_view written, std::size_t places) {
  const auto parts = text::split(written, '.');
  if (parts.size() > 2 || parts[0].empty()) return std::nullopt;
  std::string fraction(parts.size() == 2 ? parts[1] : "");
  fraction.resize(places, '0');
  return text::whole_number(std::string(parts[0]) + fraction);
}

std::optional<int> noted_score(std::string_view written) {
  const int sign = written.starts_with('-') ? -1 : 1;
  if (written.starts_with('-') || written.starts_with('+')) written.remove_prefix(1);
  if (written.starts_with('M')) {
    const auto plies = text::whole_number(written.substr(1));
    return plies ? std::optional(sign * win_in(std::min(*plies, longest_win))) : std::nullopt;
  }
  // Without its point it could be a result, "1/2".
  const auto size = written.find('.') != std::string_view::npos ? noted_decimal(written, 2) : std::nullopt;
  return size ? std::optional(sign * std::min(*size, win_in(longest_win + 1))) : std::nullopt;
}

void read_search_key(std::string_view key, std::string_view value, SearchSettings& settings) {
  const std::int64_t number = std::max<std::int64_t>(text::integer(value).value_or(0), 0);
  if (key == "nodes") settings.nodes = std::max<std::int64_t>(number, 1);
  if (key == "depth")
    settings.depth = static_cast<int>(std::clamp<std::int64_t>(number, 1, deepest_iteration));
  if (key == "noise") settings.noise = static_cast<int>(std::min<std::int64_t>(number, loudest_noise));
  if (key == "seed") settings.seed = number;
  const auto thousandths = static_cast<int>(std::min<std::int64_t>(number, 1000));
  if (key == "oversights") settings.habits.oversights = thousandths;
  if (key == "glances") settings.habits.glances = thousandths;
  if (key == "finishing") settings.habits.finishing_nodes = number;
  if (const auto technique = technique_with_id(value); key == "without" && technique)
    settings.techniques = settings.techniques.without(*technique);
}

NotedPlayer noted_player(const Record& record, Side side) {
  const std::string_view tag = player_tag(record.game(), side);
  NotedPlayer player{.name = std::string(record.tag(tag))};
  if (player.name.empty() || player.name == "?") player.name = "An unnamed engine";
  for (const std::string_view word : text::words(record.tag(search_tag(record.game(), side)))) {
    if (word == "hopscope") player.settings.techniques = Techniques::all();
    player.is_hopscope |= word == "hopscope";
    if (const auto pair = text::split(word, '='); pair.size() == 2)
      read_search_key(pair[0], pair[1], player.settings);
  }
  return player;
}

}  // namespace

std::string write_note(const MoveNote& note) {
  std::string time = fmt::format("{}.{:03}s", note.time.count() / 1000, note.time.count() % 1000);
  if (!note.score) return time;
  const std::string score = is_decisive(*note.score)
                                ? fmt::format("{}M{}", *note.score > 0 ? '+' : '-', plies_to_end(*note.score))
                                : score_text(*note.score);
  return fmt::format("{}/{} {}", score, std::max(note.depth.value_or(0), 0), time);
}

std::optional<MoveNote> read_note(std::string_view comment) {
  const auto words = text::words(comment);
  const auto parts = text::split(words.empty() ? "" : words[0], '/');
  if (parts.size() != 2) return std::nullopt;
  MoveNote note{.score = noted_score(parts[0]), .depth = text::whole_number(parts[1])};
  if (!note.score || !note.depth) return std::nullopt;
  if (note.depth == 0) note.depth.reset();
  if (words.size() > 1)
    note.time =
        std::chrono::milliseconds(noted_decimal(words[1].substr(0, words[1].find('s')), 3).value_or(0));
  return note;
}

std::string_view without_note(std::string_view comment) {
  const auto words = text::words(comment);
  std::size_t used = read_note(comment) ? 1 : 0;
  const auto is_time = [](std::string_view word) {
    return word.ends_with('s') && word.find('.') != std::string_view::npos &&
           noted_decimal(word.substr(0, word.size() - 1), 3).has_value();
  };
  if (used < words.size() && is_time(words[used]) && (used > 0 || words.size() == 1)) ++used;
  if (used == words.size()) return {};
  return comment.substr(static_cast<std::size_t>(words[used].data() - comment.data()));
}

SearchSettings NotedPlayer::to_repeat(const MoveNote& note) const {
  if (settings.nodes || settings.depth) return settings;
  // The last iteration may have been cut short, and tracing is slower, so the time is only a backstop.
  constexpr std::chrono::milliseconds least_backstop{10'000};
  SearchSettings again = settings;
  if (note.depth) again.depth = std::min(*note.depth, deepest_iteration);
  again.time =
      note.depth ? std::max(least_backstop, 10 * note.time) : note.time + std::chrono::milliseconds(1);
  return again;
}

void note_player(Record& record, Side side, const NotedPlayer& player) {
  const SearchSettings& settings = player.settings;
  std::string search = player.is_hopscope ? "hopscope" : "uci";
  if (settings.nodes) search += fmt::format(" nodes={}", *settings.nodes);
  if (settings.depth) search += fmt::format(" depth={}", *settings.depth);
  if (player.is_hopscope) {
    const auto [oversights, glances, finishing_nodes] = settings.habits;
    if (settings.noise > 0 || oversights + glances > 0)
      search += fmt::format(" noise={} seed={}", settings.noise, static_cast<std::uint32_t>(settings.seed));
    if (oversights + glances > 0) search += fmt::format(" oversights={} glances={}", oversights, glances);
    if (finishing_nodes > 0) search += fmt::format(" finishing={}", finishing_nodes);
    for (const std::string& id : techniques_off(settings.techniques)) search += " without=" + id;
  }
  record.set_tag(player_tag(record.game(), side), player.name);
  // Other weights or margins cannot be told in a tag.
  if (!settings.weights && !settings.tuning) record.set_tag(search_tag(record.game(), side), search);
}

GameNotes read_notes(const Record& record, const History& line) {
  GameNotes notes{.players = {noted_player(record, Side::First), noted_player(record, Side::Second)}};
  NodeId node = Record::root;
  for (const Move& move : line.moves()) {
    node = record.child_with(node, move).value();
    std::optional<MoveNote>& note = notes.by_ply.emplace_back();
    for (const Comment& comment : record.annotation(node).after) {
      if (!note) note = read_note(comment.text);
    }
  }
  if (std::ranges::none_of(notes.by_ply, [](const auto& note) { return note.has_value(); }))
    notes.by_ply.clear();
  for (const Side side : both_sides) {
    const bool lost = record.tag("Result") == result_text(Outcome{Ending::Resignation, opponent(side)});
    if (lost && node == record.end_of_line()) notes.loser = side;
  }
  return notes;
}

}  // namespace hopscope::ai
