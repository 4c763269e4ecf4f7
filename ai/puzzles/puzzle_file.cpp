#include "ai/puzzles/puzzle_file.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "ai/puzzles/appraisal.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

constexpr std::string_view puzzle_format = "hopscope-puzzles";
// By version. The second has no ids: they follow from the positions.
constexpr std::array<std::string_view, 2> puzzle_columns{"id\tgame\tfen\tsolution\tgoal\tdifficulty\tthemes",
                                                         "game\tfen\tsolution\tgoal\trating\tthemes"};
constexpr int puzzle_format_version = static_cast<int>(puzzle_columns.size());
constexpr std::array<std::string_view, 2> goal_ids{"material", "win"};
constexpr int hardest_difficulty = 5;

std::vector<std::string_view> column_names(int version) {
  return text::split(puzzle_columns[version - 1], '\t');
}

// Gives the version.
Result<int> read_puzzle_heading(std::span<const std::string_view> lines) {
  const std::vector<std::string_view> words = text::words(lines.front());
  if (words.size() != 2 || words[0] != puzzle_format)
    return fail("line 1", fmt::format("a puzzle file starts with \"{}\" and its version", puzzle_format));
  const int version = text::whole_number(words[1]).value_or(0);
  if (version < 1 || version > puzzle_format_version) {
    return fail("line 1", fmt::format("this program reads up to version {}, not {}", puzzle_format_version,
                                      text::quoted(words[1])));
  }
  if (lines.size() >= 2 && text::trimmed(lines[1]) == puzzle_columns[version - 1]) return version;
  const std::vector<std::string_view> names = column_names(version);
  return fail("line 2",
              "the columns must be " + text::listed(std::vector<std::string>(names.begin(), names.end())));
}

// Each of the first version's five difficulties is worth two levels.
Result<int> read_rating(std::string_view field, int version) {
  const int number = text::whole_number(field).value_or(0);
  if (version == 1) {
    if (number >= 1 && number <= hardest_difficulty)
      return lowest_puzzle_rating + (2 * number - 1) * rating_of_a_level;
    return fail("difficulty", fmt::format("it must be from 1 to {}", hardest_difficulty));
  }
  if (number >= lowest_puzzle_rating && number <= highest_puzzle_rating) return number;
  return fail("rating", fmt::format("it must be from {} to {}", lowest_puzzle_rating, highest_puzzle_rating));
}

Result<std::vector<PuzzleTheme>> read_themes(std::string_view ids) {
  std::vector<PuzzleTheme> themes;
  for (const std::string_view id : text::words(ids)) {
    const auto known = std::ranges::find(puzzle_themes, id, &PuzzleThemeFacts::id);
    if (known == puzzle_themes.end()) return fail("themes", "there is no theme " + text::quoted(id));
    themes.push_back(known->theme);
  }
  return themes;
}

Result<History> read_solution(std::string_view game_id, std::string_view fen, std::string_view moves) {
  const std::optional<Game> game = game_with_id(game_id);
  if (!game) return fail("game", "there is no game " + text::quoted(game_id));
  const Result<Position> position = Position::from_fen(*game, fen);
  if (!position) return fail(position.error().within("fen"));
  Result<History> solution = History::read(*position, moves);
  if (!solution) return fail(solution.error().within("solution"));
  if (solution->plies() == 0) return fail("solution", "it has no move");
  return solution;
}

Result<Puzzle> read_puzzle(std::string_view line, int version) {
  const std::vector<std::string_view> all_fields = text::split(line, '\t');
  const std::size_t wanted = column_names(version).size();
  if (all_fields.size() != wanted)
    return fail("", fmt::format("it needs {} columns, and has {}", wanted, all_fields.size()));
  const bool has_id = version == 1;
  if (has_id && all_fields[0].empty()) return fail("id", "it is empty");
  const auto fields = std::span(all_fields).subspan(has_id ? 1 : 0);
  const Result<History> solution = read_solution(fields[0], fields[1], fields[2]);
  if (!solution) return fail(solution.error());
  const auto goal = std::ranges::find(goal_ids, fields[3]);
  if (goal == goal_ids.end())
    return fail("goal", "it must be material or win, not " + text::quoted(fields[3]));
  const Result<int> rating = read_rating(fields[4], version);
  if (!rating) return fail(rating.error());
  return read_themes(fields[5]).map([&](std::vector<PuzzleTheme> themes) {
    return Puzzle{.id = has_id ? std::string(all_fields[0]) : puzzle_id(solution->start()),
                  .position = solution->start(),
                  .solution = {solution->moves().begin(), solution->moves().end()},
                  .goal = static_cast<PuzzleGoal>(goal - goal_ids.begin()),
                  .rating = *rating,
                  .themes = std::move(themes)};
  });
}

std::string puzzle_line(const Puzzle& puzzle) {
  History solution(puzzle.position);
  for (const Move& move : puzzle.solution) solution.play(move);
  std::string themes;
  for (const PuzzleTheme theme : puzzle.themes)
    themes.append(themes.empty() ? "" : " ").append(facts(theme).id);
  return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", facts(puzzle.game()).id, puzzle.position.fen(),
                     solution.written(), goal_ids.at(static_cast<std::size_t>(puzzle.goal)), puzzle.rating,
                     themes);
}

}  // namespace

Result<std::vector<Puzzle>> read_puzzles(std::string_view text) {
  const std::vector<std::string_view> lines = text::split(text, '\n');
  const Result<int> version = read_puzzle_heading(lines);
  if (!version) return fail(version.error());
  std::vector<Puzzle> puzzles;
  std::set<std::string> ids;
  for (std::size_t i = 2; i < lines.size(); ++i) {
    if (text::trimmed(lines[i]).empty()) continue;
    const std::string place = fmt::format("line {}", i + 1);
    Result<Puzzle> puzzle = read_puzzle(lines[i], *version);
    if (!puzzle) return fail(puzzle.error().within(place));
    if (!ids.insert(puzzle->id).second) {
      return *version == 1 ? fail(place + ", id", text::quoted(puzzle->id) + " is used twice")
                           : fail(place + ", fen", "the position is used twice");
    }
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

std::string write_puzzles(std::span<const Puzzle> puzzles) {
  std::string text = fmt::format("{} {}\n{}\n", puzzle_format, puzzle_format_version, puzzle_columns.back());
  for (const Puzzle& puzzle : puzzles) text += puzzle_line(puzzle);
  return text;
}

}  // namespace hopscope::ai
